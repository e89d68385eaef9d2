import type { Trio } from '../../../core/battle/hero.ts';
import type { DailyStanding, PuzzleRecord } from '../../../core/games/arena/puzzles/progress.ts';
import type { Result } from '../../../core/shared/result.ts';

/** All are about whoever is signed in. */
export interface PuzzlesRequests {
  'puzzles:daily': { input: undefined; output: DailyStanding };
  'puzzles:progress': { input: undefined; output: readonly PuzzleRecord[] };
  'puzzles:try': {
    input: { readonly puzzle: string; readonly team: Trio<string> };
    output: Result<PuzzleRecord>;
  };
  'puzzles:count-hint': { input: string; output: Result<PuzzleRecord> };
}
