import type { Trio } from '../../../core/battle/hero.ts';
import type { PuzzleRecord } from '../../../core/games/arena/puzzles/progress.ts';
import type { PuzzleSummary } from '../../../core/games/arena/puzzles/summary.ts';
import type { Result } from '../../../core/shared/result.ts';

/** All are about whoever is signed in. */
export interface PuzzlesRequests {
  'puzzles:summary': { input: undefined; output: PuzzleSummary };
  'puzzles:progress': { input: undefined; output: readonly PuzzleRecord[] };
  /** A sitting at this puzzle begins. */
  'puzzles:open': { input: string; output: undefined };
  /** The endless puzzle in play, or else a new one. */
  'puzzles:deal': { input: undefined; output: PuzzleRecord };
  'puzzles:try': {
    input: { readonly puzzle: string; readonly team: Trio<string> };
    output: Result<PuzzleRecord>;
  };
  'puzzles:count-hint': { input: string; output: Result<PuzzleRecord> };
  'puzzles:give-up': { input: string; output: Result<PuzzleRecord> };
}

export interface PuzzlesEvents {
  /** A try, a hint or a giving up has been stored. */
  'puzzles:changed': undefined;
}
