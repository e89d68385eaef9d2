import { heroesNeededFor } from '../../../../core/games/arena/host.ts';
import type { Minutes } from '../../../../core/battle/match.ts';
import type { NpcLevel } from '../../../../core/games/arena/players.ts';
import type { SeriesLength } from '../../../../core/games/arena/series.ts';
import type { RosterId } from '../../../../core/roster/shelf.ts';

export interface Choices {
  opponent: NpcLevel | 'player';
  format: 'secret' | 'draft';
  roster: RosterId;
  minutes: Minutes;
  /** For two players. */
  bestOf: SeriesLength;
}

/** What the Arena's menu is set to. It lasts until the game is closed. */
export const choices: Choices = $state({
  opponent: 'random',
  format: 'secret',
  roster: 'own',
  minutes: 1,
  bestOf: 1,
});

export function heroesNeeded(): number {
  return heroesNeededFor(choices.format);
}
