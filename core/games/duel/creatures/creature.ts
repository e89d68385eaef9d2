import type { Random } from '../../../shared/random.ts';
import { DICE, KIND_NAMES } from '../rules.ts';
import type { DuelSettings } from '../settings.ts';

export type Special = 'stun' | 'second' | 'double' | 'hellfire';

export interface Blow {
  /** The strength, or the roll, before any special. */
  readonly base: number;
  readonly damage: number;
  readonly special: Special | null;
  /** The target's, afterwards. */
  readonly hitPointsLeft: number;
}

/** One stream of chance for each purpose. */
export interface Dice {
  readonly damage: Random;
  readonly specials: Random;
}

/** A chance that a blow deals more than its base. */
export interface Boost {
  readonly special: Special;
  readonly percent: number;
  readonly apply: (base: number) => number;
}

/** What an attack can do, for the odds to count rather than draw. */
export interface Prospects {
  readonly blowsPerTurn: number;
  readonly stunPercent: number;
  readonly boost?: Boost;
}

/** The Dice Duel's three slots, each with the pips of the die that is put on it. */
export interface Placing {
  readonly strike: number;
  readonly guard: number;
  readonly focus: number;
}

/** A blow of the Dice Duel, before it lands. */
export interface Hit {
  readonly damage: number;
  /** What the foe's Guard took off. */
  readonly blocked: number;
  readonly special: Special | null;
}

/** Who a creature is. Names may repeat within a game; the order of entry cannot. */
export interface Identity {
  readonly name: string;
  readonly entry: number;
}

let takeStun: (creature: Creature) => boolean;

export abstract class Creature {
  readonly #entry: number;
  readonly #rolled: boolean;
  #name = '';
  #strength = 0;
  #hitPoints = 0;
  #stunned = false;

  // Only code inside the class can name a private field, so this block lends one to the friend.
  static {
    takeStun = (creature) => {
      const stunned = creature.#stunned;
      creature.#stunned = false;
      return stunned;
    };
  }

  constructor({ name, entry }: Identity, { strength, hitPoints, rolled }: DuelSettings) {
    this.#entry = entry;
    this.#rolled = rolled;
    this.name = name;
    this.strength = strength;
    this.hitPoints = hitPoints;
  }

  abstract get species(): 'wizard' | 'elf' | 'dwarf' | 'demon';

  abstract get prospects(): Prospects;

  /** Takes one turn against the target. */
  abstract attack(target: Creature, dice: Dice): Blow[];

  /** In the Dice Duel: the Focus at which its special fires. */
  abstract get meter(): number;

  /** In the Dice Duel: the blows of a turn that fills its meter. */
  abstract unleash(placing: Placing, foeGuard: number): Hit[];

  get entry(): number {
    return this.#entry;
  }

  get name(): string {
    return this.#name;
  }

  set name(name: string) {
    if (name === '') throw new RangeError('A creature needs a name.');
    this.#name = name;
  }

  get strength(): number {
    return this.#strength;
  }

  /** At least 1, which is why every fight ends. */
  set strength(strength: number) {
    if (!(strength >= 1)) throw new RangeError('A creature needs a strength of 1 or more.');
    this.#strength = strength;
  }

  get hitPoints(): number {
    return this.#hitPoints;
  }

  set hitPoints(hitPoints: number) {
    this.#hitPoints = Math.max(0, hitPoints);
  }

  get destroyed(): boolean {
    return this.#hitPoints === 0;
  }

  /** A blow's base is a whole number in this range, each as likely as the next. */
  get baseDamage(): { readonly min: number; readonly max: number } {
    return { min: this.#rolled ? 1 : this.strength, max: this.strength };
  }

  stun(): void {
    this.#stunned = true;
  }

  /** "Merlin the Wizard" */
  toString(): string {
    return `${this.name} the ${KIND_NAMES[this.species]}`;
  }

  /** The same creature of a game, however alike another may be. */
  equals(other: Creature): boolean {
    return this.#entry === other.#entry;
  }

  /** Lets `<` and `>` order creatures by the hit points that they have left. */
  valueOf(): number {
    return this.#hitPoints;
  }

  /** In the Dice Duel: a blow of so many pips, against a Guard. */
  hit(pips: number, foeGuard: number, special: Special | null = null): Hit {
    const damage = Math.max(DICE.leastDamage, pips - foeGuard);
    return { damage, blocked: pips - damage, special };
  }

  protected strike(target: Creature, dice: Dice, boost?: Boost): Blow {
    const { min, max } = this.baseDamage;
    const base = dice.damage.int(min, max);
    const boosted = boost !== undefined && dice.specials.chance(boost.percent);
    const damage = boosted ? boost.apply(base) : base;
    target.hitPoints -= damage;
    const special = boosted ? boost.special : null;
    return { base, damage, special, hitPointsLeft: target.hitPoints };
  }
}

/** The friend of `Creature`: the one way to learn of a stun, which spends it. */
export function missesTurn(creature: Creature): boolean {
  return takeStun(creature);
}
