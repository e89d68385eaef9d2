import * as v from 'valibot';
import {
  dailyStanding,
  puzzleIdSchema,
  teamNamesSchema,
} from '../../../core/games/arena/puzzles/progress.ts';
import { formatDay } from '../../../core/shared/time.ts';
import { now } from '../../chance-and-clock.ts';
import type { Services } from '../../services.ts';
import { openPuzzleRecords } from '../../storage/puzzle-records.ts';
import type { PuzzlesRequests } from '../channels/puzzles.ts';
import type { Handlers } from '../handler.ts';

export function puzzlesHandlers(services: Services): Handlers<PuzzlesRequests> {
  const records = services.shared(openPuzzleRecords);
  const today = (): string => formatDay(now());

  return {
    'puzzles:daily': {
      input: v.undefined(),
      run: () => dailyStanding(records.of(services.player), today()),
    },
    'puzzles:progress': {
      input: v.undefined(),
      run: () => ({ today: today(), records: records.of(services.player) }),
    },
    'puzzles:try': {
      input: v.object({ puzzle: puzzleIdSchema, team: teamNamesSchema }),
      run: ({ puzzle, team }) => records.attempt(services.player, puzzle, team, today()),
    },
    'puzzles:count-hint': {
      input: puzzleIdSchema,
      run: (puzzle) => records.countHint(services.player, puzzle),
    },
  };
}
