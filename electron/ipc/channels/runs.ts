import type { Best } from '../../../core/runs/bests.ts';
import type { DailyState } from '../../../core/runs/daily.ts';
import type { ListedRun, Shape } from '../../../core/runs/game.ts';
import type { SeedRequest } from '../../../core/runs/start.ts';
import type { Result } from '../../../core/shared/result.ts';

/** Where the signed-in player stands in one game. */
export interface Standing<S extends Shape = Shape> {
  /** Latest first. */
  readonly inPlay: readonly ListedRun<S>[];
  readonly daily: { readonly day: string; readonly seed: string; readonly tried: boolean };
  /** The seed that the next fresh run will have, for a game that prepares its world ahead. */
  readonly freshSeed: string;
  readonly bests: readonly Best<S>[];
  readonly progress: S['progress'];
}

interface OfGame {
  /** Its id in the registry. */
  readonly game: string;
}

interface OfRun extends OfGame {
  readonly key: string;
}

interface Acting {
  readonly action: unknown;
  /** Keeps the action out of History and the bests until `runs:reveal`, or the next one. */
  readonly unseen?: boolean;
}

/** These serve every game that is played step by step. Each answers once its change is saved. */
export interface RunsRequests {
  'runs:standing': { input: OfGame; output: Standing };
  /** By game, what the signed-in player can continue. */
  'runs:in-play': { input: undefined; output: Record<string, readonly ListedRun[]> };
  /** How today's run stands for the signed-in player. */
  'runs:daily': { input: OfGame; output: DailyState };
  'runs:start': {
    input: OfGame & Partial<Acting> & { readonly seed: SeedRequest; readonly choices: unknown };
    output: Result<ListedRun>;
  };
  'runs:act': { input: OfRun & Acting; output: Result<ListedRun> };
  'runs:count-hint': { input: OfRun; output: Result<ListedRun> };
  'runs:reveal': { input: OfGame; output: undefined };
  /** Every player's, oldest first: some hundreds of them, from `start` on. */
  'runs:history': {
    input: OfGame & { start: number };
    output: { runs: readonly ListedRun[]; total: number };
  };
}

export interface RunsEvents {
  /** Names the game whose history or runs in play have changed, other than by a plain action. */
  'runs:changed': string;
}
