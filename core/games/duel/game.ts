import { itemAt } from '../../shared/lists.ts';
import { bySide, otherSide, type Side, type Sides } from '../../shared/sides.ts';
import type { Creature } from './creatures/creature.ts';
import { statusOf, summon, type Entrant, type Status } from './creatures/summon.ts';
import { fightToTheDeath, type FightEvent } from './fight.ts';
import type { DuelSettings } from './settings.ts';

export interface Fight {
  /** From 1. */
  readonly number: number;
  readonly settings: DuelSettings;
  /** As they enter. A winner that stays on takes side A. */
  readonly fighters: Sides<Status>;
  readonly events: readonly FightEvent[];
  readonly winner: Side;
  /** The winner with its wounds. */
  readonly champion: Status;
  readonly fallen: Status;
  /** The winner's wins in a row, this one included. */
  readonly streak: number;
}

/** A game of winner stays on. The same seed and entrants give the same fights. */
export class DuelGame {
  readonly #seed: string;
  readonly #settings: DuelSettings;
  /** Every creature in the game, in order of entry. */
  #creatures: Creature[];
  #fights = 0;
  #streak = 0;

  constructor(seed: string, settings: DuelSettings, first: Entrant) {
    this.#seed = seed;
    this.#settings = settings;
    this.#creatures = [summon(first, settings)];
  }

  /** The game as it stood after one of its fights. */
  static after(seed: string, { settings, champion, number, streak }: Fight): DuelGame {
    const game = new DuelGame(seed, settings, champion);
    const wounded = summon(champion, settings, champion.entry);
    wounded.hitPoints = champion.hitPoints;
    game.#creatures = [wounded];
    game.#fights = number;
    game.#streak = streak;
    return game;
  }

  get creatures(): readonly Creature[] {
    return this.#creatures;
  }

  /** Sends in a fresh opponent against the creature that stands. */
  challenge(opponent: Entrant): Fight {
    const number = ++this.#fights;
    this.#creatures.push(summon(opponent, this.#settings, number));
    const pair = { a: itemAt(this.creatures, 0), b: itemAt(this.creatures, 1) };
    const fighters = bySide((side) => statusOf(pair[side]));
    const events = fightToTheDeath(pair, this.#seed, number);
    const winner = pair.a > pair.b ? 'a' : 'b';
    const loser = pair[otherSide(winner)];
    this.#creatures = this.#creatures.filter((creature) => !creature.equals(loser));
    this.#streak = winner === 'a' ? this.#streak + 1 : 1;
    return {
      number,
      settings: this.#settings,
      fighters,
      events,
      winner,
      champion: statusOf(pair[winner]),
      fallen: statusOf(loser),
      streak: this.#streak,
    };
  }
}
