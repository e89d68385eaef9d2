import * as v from 'valibot';
import { puzzleIdSchema, teamNamesSchema } from '../../../core/games/arena/puzzles/progress.ts';
import { summaryOf } from '../../../core/games/arena/puzzles/summary.ts';
import { formatDay } from '../../../core/shared/time.ts';
import { newSeed, now } from '../../chance-and-clock.ts';
import type { Services } from '../../services.ts';
import type { DataFolder } from '../../storage/data-folder.ts';
import { openProfiles } from '../../storage/player-files.ts';
import { openPuzzleFile, PuzzleRecords } from '../../storage/puzzle-records.ts';
import type { PuzzlesRequests } from '../channels/puzzles.ts';
import type { Handlers } from '../handler.ts';

export function openPuzzleRecords(_folder: DataFolder, services: Services): PuzzleRecords {
  return new PuzzleRecords(services.shared(openPuzzleFile), services.shared(openProfiles));
}

export function puzzlesHandlers(services: Services): Handlers<PuzzlesRequests> {
  const records = services.shared(openPuzzleRecords);
  const today = (): string => formatDay(now());

  function told<Reply>(reply: Reply): Reply {
    services.broadcast('puzzles:changed', undefined);
    return reply;
  }

  return {
    'puzzles:summary': {
      input: v.undefined(),
      run: () => summaryOf(records.of(services.signedIn), today()),
    },
    'puzzles:progress': {
      input: v.undefined(),
      run: () => records.of(services.signedIn),
    },
    'puzzles:open': {
      input: puzzleIdSchema,
      run(puzzle): undefined {
        records.open(puzzle, today());
      },
    },
    'puzzles:deal': {
      input: v.undefined(),
      run: () => records.deal(services.signedIn, newSeed()),
    },
    'puzzles:try': {
      input: v.object({ puzzle: puzzleIdSchema, team: teamNamesSchema }),
      run: ({ puzzle, team }) => told(records.attempt(services.signedIn, puzzle, team, today())),
    },
    'puzzles:count-hint': {
      input: puzzleIdSchema,
      run: (puzzle) => told(records.countHint(services.signedIn, puzzle, today())),
    },
    'puzzles:give-up': {
      input: puzzleIdSchema,
      run: (puzzle) => told(records.giveUp(services.signedIn, puzzle, today())),
    },
  };
}
