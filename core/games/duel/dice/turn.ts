import { sum } from '../../../shared/lists.ts';
import { bySide, otherSide, type Side, type Sides } from '../../../shared/sides.ts';
import type { Creature, Hit, Placing, Special } from '../creatures/creature.ts';
import { summon } from '../creatures/summon.ts';
import { DICE, KIND_NAMES, type Kind } from '../rules.ts';
import { DEFAULT_DUEL_SETTINGS } from '../settings.ts';

/** What each kind unleashes at a full meter. */
export const SPECIALS: Readonly<Record<Kind, Special>> = {
  wizard: 'stun',
  'wizard+wand': 'stun',
  elf: 'second',
  dwarf: 'double',
  demon: 'hellfire',
};

export const SLOTS = ['strike', 'guard', 'focus'] as const;
export type Slot = (typeof SLOTS)[number];

export type Roll = readonly [number, number, number];

export interface Gauges {
  readonly hitPoints: number;
  readonly guard: number;
  readonly focus: number;
}

/** All that both players can see of a fight. It holds no seed, so it tells of no roll to come. */
export interface Position {
  readonly kinds: Sides<Kind>;
  readonly gauges: Sides<Gauges>;
  readonly mover: Side;
}

/** What a placing does, but for the draw of a stun. */
export interface Effect {
  readonly hits: readonly Hit[];
  readonly damage: number;
  readonly fires: boolean;
  /** The meter, afterwards. */
  readonly focus: number;
  readonly stunPercent: number;
}

export interface Preview extends Effect {
  readonly destroys: boolean;
}

export function creatureOf(kind: Kind, hitPoints: number = DICE.hitPoints): Creature {
  return summon({ name: KIND_NAMES[kind], kind }, { ...DEFAULT_DUEL_SETTINGS, hitPoints });
}

export function openingPosition(
  kinds: Sides<Kind>,
  hitPoints: Sides<number>,
  opener: Side,
): Position {
  const gauges = bySide((side) => ({
    hitPoints: hitPoints[side],
    ...(side === opener ? { guard: 0, focus: 0 } : DICE.headStart),
  }));
  return { kinds, gauges, mover: opener };
}

/** The different ways to place a roll: six, or fewer when dice are alike. */
export function placingsOf([x, y, z]: Roll): Placing[] {
  const orders: Roll[] = [
    [x, y, z],
    [x, z, y],
    [y, x, z],
    [y, z, x],
    [z, x, y],
    [z, y, x],
  ];
  const different = new Map(orders.map((order) => [order.join(), order]));
  return [...different.values()].map(([strike, guard, focus]) => ({ strike, guard, focus }));
}

export function samePlacing(one: Placing, other: Placing): boolean {
  return SLOTS.every((slot) => one[slot] === other[slot]);
}

/** The rule of a turn. The game, its preview, the NPC and the solver all read it. */
export function effectOf(
  creature: Creature,
  focus: number,
  foeGuard: number,
  placing: Placing,
): Effect {
  const fires = focus + placing.focus >= creature.meter;
  const hits = fires
    ? creature.unleash(placing, foeGuard)
    : [creature.hit(placing.strike, foeGuard)];
  return {
    hits,
    damage: sum(hits.map(({ damage }) => damage)),
    fires,
    focus: fires ? 0 : focus + placing.focus,
    stunPercent: fires ? creature.prospects.stunPercent : 0,
  };
}

export function previewOf({ kinds, gauges, mover }: Position, placing: Placing): Preview {
  const foe = gauges[otherSide(mover)];
  const effect = effectOf(creatureOf(kinds[mover]), gauges[mover].focus, foe.guard, placing);
  return { ...effect, destroys: effect.damage >= foe.hitPoints };
}
