import * as v from 'valibot';
import {
  dailyStanding,
  puzzleIdSchema,
  teamNamesSchema,
} from '../../../core/games/arena/puzzles/progress.ts';
import { formatDay } from '../../../core/shared/time.ts';
import { now } from '../../chance-and-clock.ts';
import type { Services } from '../../services.ts';
import { openProfiles } from '../../storage/player-files.ts';
import { openPuzzleFile, PuzzleRecords } from '../../storage/puzzle-records.ts';
import type { PuzzlesRequests } from '../channels/puzzles.ts';
import type { Handlers } from '../handler.ts';

export function puzzlesHandlers(services: Services): Handlers<PuzzlesRequests> {
  const records = new PuzzleRecords(services.shared(openPuzzleFile), services.shared(openProfiles));
  const today = (): string => formatDay(now());

  return {
    'puzzles:daily': {
      input: v.undefined(),
      run: () => dailyStanding(records.of(services.signedIn), today()),
    },
    'puzzles:progress': {
      input: v.undefined(),
      run: () => records.of(services.signedIn),
    },
    'puzzles:try': {
      input: v.object({ puzzle: puzzleIdSchema, team: teamNamesSchema }),
      run: ({ puzzle, team }) => records.attempt(services.signedIn, puzzle, team, today()),
    },
    'puzzles:count-hint': {
      input: puzzleIdSchema,
      run: (puzzle) => records.countHint(services.signedIn, puzzle),
    },
  };
}
