import { bySide, otherSide, SIDES, type Side, type Sides } from '../shared/sides.ts';
import type { Element } from './elements.ts';
import {
  applyFactors,
  environmentFactors,
  opponentFactors,
  teammateFactors,
  type Factor,
  type Relation,
} from './factors.ts';
import {
  bySlot,
  byStat,
  SLOTS,
  type Hero,
  type Slot,
  type Stats,
  type Team,
  type Trio,
} from './hero.ts';
import { fromUnits, toUnits } from './units.ts';

/** Written to each log line. A change to any rule of a match needs a new number. */
export const RULES_VERSION = 1;

export const MINUTES = [1, 2, 5] as const;
export type Minutes = (typeof MINUTES)[number];
export const TICKS_PER_MINUTE = 1000;

export interface MatchSetup {
  readonly teams: Sides<Team>;
  readonly environment: Element;
  /** In ticks. */
  readonly limit: number;
}

export type Winner = Side | 'draw';

export interface Fighter {
  readonly hero: Hero;
  readonly factors: readonly Factor[];
  /** What it fights with: the hero's stats under all its factors. */
  readonly stats: Stats;
  readonly healthLeft: number;
}

export interface Blow {
  readonly tick: number;
  readonly slot: Slot;
  /** Who strikes. */
  readonly side: Side;
  readonly damage: number;
  /** The health of the one struck, afterwards. */
  readonly healthLeft: number;
}

/** A pair that opened. It closes with a death or at the limit. */
export interface Pair {
  readonly slot: Slot;
  readonly opened: number;
  readonly closed: number;
  readonly fallen: readonly Side[];
}

export interface Match {
  readonly setup: MatchSetup;
  readonly fighters: Sides<Trio<Fighter>>;
  readonly pairs: readonly Pair[];
  /** In order of time. At one instant of one pair, side A's comes first. */
  readonly blows: readonly Blow[];
  readonly ticks: number;
  readonly timedOut: boolean;
  readonly survivors: Sides<number>;
  readonly winner: Winner;
}

/** A fighter while the match is played. Every figure is in units. */
interface Combatant {
  readonly hero: Hero;
  readonly factors: readonly Factor[];
  readonly units: Stats;
  health: number;
}

export function blowDamage(attack: number, defense: number): number {
  return Math.max(0, attack - defense);
}

function enlist(
  { teams, environment }: MatchSetup,
  side: Side,
  slot: Slot,
  ignored: readonly Relation[],
): Combatant {
  const hero = teams[side][slot];
  const factors = [
    ...opponentFactors(hero, teams[otherSide(side)][slot].element),
    ...environmentFactors(hero, environment),
    ...teammateFactors(hero, teams[side]),
  ].filter(({ relation }) => !ignored.includes(relation));
  const units = applyFactors(hero, factors);
  return { hero, factors, units, health: units.health };
}

/** Fights one pair, adding to `blows`, and gives the instant at which it closes. */
function fightPair(
  pair: Sides<Combatant>,
  slot: Slot,
  opened: number,
  limit: number,
  blows: Blow[],
): number {
  const due = { a: opened, b: opened };
  for (let now = opened; now <= limit; now = Math.min(due.a, due.b)) {
    for (const side of SIDES) {
      if (due[side] !== now) continue;
      const { attack, speed } = pair[side].units;
      const target = pair[otherSide(side)];
      const damage = blowDamage(attack, target.units.defense);
      target.health = Math.max(0, target.health - damage);
      due[side] += speed;
      blows.push({
        tick: fromUnits(now),
        slot,
        side,
        damage: fromUnits(damage),
        healthLeft: fromUnits(target.health),
      });
    }
    if (pair.a.health === 0 || pair.b.health === 0) return now;
  }
  return limit;
}

function toFighter({ hero, factors, units, health }: Combatant): Fighter {
  const stats = byStat((stat) => fromUnits(units[stat]));
  return { hero, factors, stats, healthLeft: fromUnits(health) };
}

function winnerBy({ a, b }: Sides<number>): Winner {
  if (a === b) return 'draw';
  return a > b ? 'a' : 'b';
}

/** Plays a whole match, blow by blow. */
export function playMatch(setup: MatchSetup): Match {
  return playIgnoring(setup, []);
}

/** The match as it would go if some relations had no effect, which shows what they are worth. */
export function playIgnoring(setup: MatchSetup, ignored: readonly Relation[]): Match {
  const combatants = bySide((side) => bySlot((slot) => enlist(setup, side, slot, ignored)));
  const pairs: Pair[] = [];
  const blows: Blow[] = [];
  let now = 0;
  let timedOut = false;
  for (const slot of SLOTS) {
    const pair = bySide((side) => combatants[side][slot]);
    const opened = now;
    now = fightPair(pair, slot, opened, toUnits(setup.limit), blows);
    const fallen = SIDES.filter((side) => pair[side].health === 0);
    pairs.push({ slot, opened: fromUnits(opened), closed: fromUnits(now), fallen });
    timedOut = fallen.length === 0;
    if (timedOut) break;
  }
  const fighters = bySide((side) => bySlot((slot) => toFighter(combatants[side][slot])));
  const survivors = bySide((side) => fighters[side].filter((one) => one.healthLeft > 0).length);
  const ticks = fromUnits(now);
  return { setup, fighters, pairs, blows, ticks, timedOut, survivors, winner: winnerBy(survivors) };
}
