import type { Element } from '../battle/elements.ts';
import { levelNamed, type NpcLevel } from '../games/arena/players.ts';
import type { MatchSummary } from '../history/summary.ts';
import { otherSide, type Side } from '../shared/sides.ts';
import { FIRST_RATING } from './rating.ts';

/** What one player's matches come to. They are given in order of time, and none is kept. */
export class Career {
  wins = 0;
  flawlessWins = 0;
  draftWins = 0;
  winsOverPeople = 0;
  readonly npcWins: Record<NpcLevel, number> = { random: 0, veteran: 0, master: 0, rival: 0 };
  readonly environmentsWon = new Set<Element>();
  /** Their names as they were written. */
  readonly winningHeroes = new Set<string>();
  longestStreak = 0;
  peak = FIRST_RATING;
  /** Over the matches without players' ids, when the NPC's ratings moved too. */
  oldPeak = FIRST_RATING;
  #streak = 0;

  /** `rating` is the player's afterwards. */
  add(match: MatchSummary, side: Side, rating: number): void {
    this.peak = Math.max(this.peak, rating);
    if (match.winner === side) this.#addWin(match, side);
    else this.#streak = 0;
  }

  #addWin({ players, heroes, environment, flawless, drafted }: MatchSummary, side: Side): void {
    this.wins++;
    this.longestStreak = Math.max(this.longestStreak, ++this.#streak);
    if (flawless) this.flawlessWins++;
    if (drafted) this.draftWins++;
    if (environment) this.environmentsWon.add(environment);
    for (const hero of heroes[side]) this.winningHeroes.add(hero);
    const level = levelNamed(players[otherSide(side)]);
    if (level) this.npcWins[level]++;
    else this.winsOverPeople++;
  }
}
