import type { Entrant } from '../../../core/games/duel/creatures/summon.ts';
import type { DuelRecord } from '../../../core/games/duel/record.ts';
import type { DuelSettings } from '../../../core/games/duel/settings.ts';
import type { DuelSummary } from '../../../core/games/duel/summary.ts';

/** Where the signed-in player stands. */
export interface DuelStanding {
  /** Their latest game, whose winner can still stay on. */
  readonly latest: DuelSummary | null;
  /** Their best streak, or 0. */
  readonly best: number;
}

export interface DuelRequests {
  /** Asked when no fight is being watched, so it also lets History show the last one. */
  'duel:standing': { input: undefined; output: DuelStanding };
  /** Both save a fight, and give the game with that fight in it. */
  'duel:start': {
    input: { settings: DuelSettings; first: Entrant; opponent: Entrant };
    output: DuelRecord;
  };
  'duel:stay-on': { input: { seed: string; opponent: Entrant }; output: DuelRecord };
  /** Every player's games, oldest first, without a fight that is still being watched. */
  'duel:games': { input: undefined; output: DuelSummary[] };
}

export interface DuelEvents {
  /** `duel:games` has a new fight. */
  'duel:changed': undefined;
}
