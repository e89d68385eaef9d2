import type { Side } from '../shared/sides.ts';
import type { Element } from './elements.ts';
import type { Effect, Relation } from './factors.ts';
import type { Slot, Stat, Trio } from './hero.ts';

/** Where a fighter stands. */
export interface Post {
  readonly side: Side;
  readonly slot: Slot;
}

/** A fighter while the match is played, as a hook sees it. */
export interface Combatant extends Post {
  readonly element: Element;
  readonly fullHealth: number;
  readonly health: number;
  readonly attack: number;
  readonly defense: number;
  readonly speed: number;
  /** Its blows that have landed. */
  readonly struck: number;
}

export type ChangingStat = Exclude<Stat, 'health'>;

/** All that a hook can do. Amounts are rounded, and whatever changes something is recorded. */
export interface Field {
  /** The tick on the shared clock. */
  readonly now: number;
  teamOf(fighter: Combatant): Trio<Combatant>;
  /** Who fights after this one on its side. */
  nextAfter(fighter: Combatant): Combatant | undefined;
  /** Ignores defense. Only the answer to a blow or a fall can fell a hero: else it leaves 1 health. */
  hurt(target: Combatant, amount: number): void;
  /** Up to full health, and never one that has fallen. */
  heal(target: Combatant, amount: number): void;
  /** For `onFall`: the pair goes on. */
  raise(target: Combatant, health: number): void;
  /** For the rest of the match. Attack stops at 0 and speed at 1. Defense can go below 0. */
  change(target: Combatant, stat: ChangingStat, amount: number): void;
  /** Puts off the next blow of one of the pair on stage. */
  delay(target: Combatant, ticks: number): void;
  /** True the first time that this power of this fighter asks. */
  once(): boolean;
}

export type Hook<Answer = void> = (
  self: Combatant,
  foe: Combatant,
  field: Field,
  /** Of the blow, in the four hooks on a blow. */
  damage: number,
) => Answer;

interface Hooks {
  /** Its pair opens, before the first blows. */
  readonly onOpen: Hook;
  /** Gives the damage of a blow that it is about to strike. */
  readonly onStrike: Hook<number>;
  /** Gives the damage of a blow that it is about to take. */
  readonly onStruck: Hook<number>;
  readonly afterStrike: Hook;
  readonly afterStruck: Hook;
  /** Its health has reached 0. */
  readonly onFall: Hook;
  /** Its pair has closed with a fall, its own or its foe's. */
  readonly onClose: Hook;
}

/** Something that acts in a match, such as a trait. The engine knows it only by its id. */
export interface Power extends Partial<Hooks> {
  readonly id: string;
}

export interface BoundHook<Answer = void> {
  readonly id: string;
  readonly run: Hook<Answer>;
}

/** A fighter's powers, sorted by hook. One kit serves any number of matches. */
export type Kit = { readonly [Name in keyof Hooks]: readonly BoundHook<ReturnType<Hooks[Name]>>[] };

/** The powers act in the order given. */
export function kitOf(powers: readonly Power[]): Kit {
  const bind = <Answer>(
    hookOf: (power: Power) => Hook<Answer> | undefined,
  ): BoundHook<Answer>[] => {
    const bound: BoundHook<Answer>[] = [];
    for (const power of powers) {
      const run = hookOf(power);
      if (run) bound.push({ id: power.id, run });
    }
    return bound;
  };
  return {
    onOpen: bind((power) => power.onOpen),
    onStrike: bind((power) => power.onStrike),
    onStruck: bind((power) => power.onStruck),
    afterStrike: bind((power) => power.afterStrike),
    afterStruck: bind((power) => power.afterStruck),
    onFall: bind((power) => power.onFall),
    onClose: bind((power) => power.onClose),
  };
}

/** A factor beyond those of the elements. */
export interface Boost extends Effect {
  /** The id of what gives it. */
  readonly source: string;
}

/** What a fighter brings to a match besides its hero. */
export interface Extras {
  /** The percentage of its full health with which it starts. It starts with at least 1 health. */
  readonly healthPercent: number;
  readonly boosts: readonly Boost[];
  /** Relations of the elements that do nothing to it. */
  readonly ignored: readonly Relation[];
  readonly kit: Kit;
}

export const NO_EXTRAS: Extras = { healthPercent: 100, boosts: [], ignored: [], kit: kitOf([]) };

/**
 * What a power did.
 * - `strengthen`, `soften`: a blow on the target did `amount` more or less; `value` is its damage.
 * - `hurt`, `heal`, `raise`: the target lost or gained `amount`; `value` is its health afterwards.
 * - `attack`, `defense`, `speed`: that stat changed by `amount`, which has a sign, to `value`.
 * - `delay`: the target's next blow was put off by `amount` ticks, to the tick `value`.
 */
export type EventKind =
  'strengthen' | 'soften' | 'hurt' | 'heal' | 'raise' | 'delay' | ChangingStat;

export interface PowerEvent {
  readonly kind: EventKind;
  /** The power's id. */
  readonly source: string;
  /** Whose power it is. */
  readonly owner: Post;
  readonly target: Post;
  readonly amount: number;
  readonly value: number;
  readonly tick: number;
  /** The pair on stage. */
  readonly slot: Slot;
  /** It shows once this many of the match's blows have landed: a changed blow counts itself. */
  readonly landed: number;
}
