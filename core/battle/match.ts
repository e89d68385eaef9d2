import { bySide, otherSide, type Side, type Sides } from '../shared/sides.ts';
import { ELEMENTS, type Element } from './elements.ts';
import { Engine, type Blow, type Pair, type Recording } from './engine.ts';
import { enlist, ranksOf, type Enlisted, type Ranks } from './enlist.ts';
import {
  environmentFactors,
  opponentFactors,
  teammateFactors,
  type Factor,
  type Relation,
} from './factors.ts';
import { bySlot, type Hero, type Slot, type Stats, type Team, type Trio } from './hero.ts';
import { NO_EXTRAS, type Boost, type Combatant, type Extras, type PowerEvent } from './powers.ts';
import { fromUnits, toUnits } from './units.ts';

export { blowDamage, type Blow, type Pair } from './engine.ts';

/** Written to each log line. A change to any rule of a match needs a new number. */
export const RULES_VERSION = 1;

export const MINUTES = [1, 2, 5] as const;
export type Minutes = (typeof MINUTES)[number];
export const TICKS_PER_MINUTE = 1000;
export const LONGEST_LIMIT = Math.max(...MINUTES) * TICKS_PER_MINUTE;

export interface MatchSetup {
  readonly teams: Sides<Team>;
  readonly environment: Element;
  /** In ticks. */
  readonly limit: number;
}

export type Winner = Side | 'draw';

export type MatchExtras = Sides<Trio<Extras>>;

export interface Fighter {
  readonly hero: Hero;
  readonly factors: readonly Factor[];
  /** Its further factors. A classic match has none. */
  readonly boosts: readonly Boost[];
  /** What it starts with: the hero's stats under all its factors. `health` is its full health. */
  readonly stats: Stats;
  readonly healthAtStart: number;
  readonly healthLeft: number;
}

/** How a match ends. */
export interface MatchEnd {
  readonly ticks: number;
  readonly timedOut: boolean;
  readonly survivors: Sides<number>;
  readonly winner: Winner;
}

export interface Match extends MatchEnd {
  readonly setup: MatchSetup;
  readonly fighters: Sides<Trio<Fighter>>;
  readonly pairs: readonly Pair[];
  /** In order of time. At one instant of one pair, side A's comes first. */
  readonly blows: readonly Blow[];
  /** What the powers did, in order. A classic match has none. */
  readonly events: readonly PowerEvent[];
}

function everyoneWith(extras: Extras): MatchExtras {
  return bySide(() => bySlot(() => extras));
}

const CLASSIC = everyoneWith(NO_EXTRAS);

function setUp(
  { teams, environment, limit }: MatchSetup,
  extras: MatchExtras,
  whole: boolean,
  recording?: Recording,
): Engine {
  const setting = ELEMENTS.indexOf(environment);
  const muster = (own: Ranks, other: Ranks, brought: Trio<Extras>): Trio<Enlisted> => [
    enlist(own, other, 0, setting, brought[0], whole),
    enlist(own, other, 1, setting, brought[1], whole),
    enlist(own, other, 2, setting, brought[2], whole),
  ];
  const a = ranksOf('a', teams.a);
  const b = ranksOf('b', teams.b);
  const fighters = { a: muster(a, b, extras.a), b: muster(b, a, extras.b) };
  return new Engine(fighters, whole ? limit : toUnits(limit), recording);
}

function standing(team: Trio<Combatant>): number {
  return Number(team[0].health > 0) + Number(team[1].health > 0) + Number(team[2].health > 0);
}

function endOf({ fighters, now, timedOut }: Engine, whole: boolean): MatchEnd {
  const a = standing(fighters.a);
  const b = standing(fighters.b);
  const ahead = a > b ? 'a' : 'b';
  const ticks = whole ? now : fromUnits(now);
  return { ticks, timedOut, survivors: { a, b }, winner: a === b ? 'draw' : ahead };
}

/** Notes a fighter as it starts, and gives a function that describes it once the match is played. */
function watch(
  setup: MatchSetup,
  extras: MatchExtras,
  fighter: Combatant,
  plain: (figure: number) => number,
): () => Fighter {
  const { side, slot } = fighter;
  const { boosts, ignored } = extras[side][slot];
  const hero = setup.teams[side][slot];
  const factors = [
    ...opponentFactors(hero, setup.teams[otherSide(side)][slot].element),
    ...environmentFactors(hero, setup.environment),
    ...teammateFactors(hero, setup.teams[side]),
  ].filter(({ relation }) => !ignored.includes(relation));
  const stats = {
    health: plain(fighter.fullHealth),
    attack: plain(fighter.attack),
    defense: plain(fighter.defense),
    speed: plain(fighter.speed),
  };
  const healthAtStart = plain(fighter.health);
  return () => ({ hero, factors, boosts, stats, healthAtStart, healthLeft: plain(fighter.health) });
}

const asItIs = (figure: number): number => figure;

function record(setup: MatchSetup, extras: MatchExtras, whole: boolean): Match {
  const recording: Recording = { pairs: [], blows: [], events: [] };
  const engine = setUp(setup, extras, whole, recording);
  const plain = whole ? asItIs : fromUnits;
  const watched = bySide((side) =>
    bySlot((slot) => watch(setup, extras, engine.fighters[side][slot], plain)),
  );
  engine.play();
  return {
    setup,
    fighters: bySide((side) => bySlot((slot) => watched[side][slot]())),
    pairs: recording.pairs.map(({ slot, opened, closed, fallen }) => ({
      slot,
      opened: plain(opened),
      closed: plain(closed),
      fallen,
    })),
    blows: recording.blows.map(({ tick, slot, side, damage, healthLeft }) => ({
      tick: plain(tick),
      slot,
      side,
      damage: plain(damage),
      healthLeft: plain(healthLeft),
    })),
    events: recording.events,
    ...endOf(engine, whole),
  };
}

/** Plays a whole match, blow by blow. */
export function playMatch(setup: MatchSetup): Match {
  return record(setup, CLASSIC, false);
}

/** The match as it would go if some relations had no effect, which shows what they are worth. */
export function playIgnoring(setup: MatchSetup, ignored: readonly Relation[]): Match {
  return record(setup, everyoneWith({ ...NO_EXTRAS, ignored }), false);
}

/**
 * A match with wounds, further factors and powers. No scale could hold every mix of those exactly,
 * so each stat is rounded to a whole number once its factors are applied.
 */
export function playWith(setup: MatchSetup, extras: MatchExtras): Match {
  return record(setup, extras, true);
}

/** How one pair of `playWith` ends, with the whole clock and nothing from the pairs before it. */
export function playPairWith(setup: MatchSetup, extras: MatchExtras, slot: Slot): Sides<Fighter> {
  const engine = setUp(setup, extras, true);
  const watched = bySide((side) => watch(setup, extras, engine.fighters[side][slot], asItIs));
  engine.play([slot]);
  return bySide((side) => watched[side]());
}

/** The end of `playMatch`, with nothing recorded. */
export function settleMatch(setup: MatchSetup): MatchEnd {
  const engine = setUp(setup, CLASSIC, false);
  engine.play();
  return endOf(engine, false);
}

export interface Settled {
  readonly end: MatchEnd;
  /** As the match leaves them. */
  readonly fighters: Sides<Trio<Combatant>>;
}

/** The end of `playWith`, with nothing recorded. */
export function settleWith(setup: MatchSetup, extras: MatchExtras): Settled {
  const engine = setUp(setup, extras, true);
  engine.play();
  return { end: endOf(engine, true), fighters: engine.fighters };
}
