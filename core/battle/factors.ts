import { counters, feeds, type Element } from './elements.ts';
import { byStat, type Hero, type Stat, type Stats } from './hero.ts';
import { scaleUnits, toUnits } from './units.ts';

export interface Effect {
  readonly stat: Stat;
  /** 115 is × 1.15. */
  readonly percent: number;
}

/** What each relation does to a hero. */
export const EFFECTS = {
  'teammate-feeds': [{ stat: 'health', percent: 115 }],
  'teammate-counters': [{ stat: 'speed', percent: 110 }],
  'environment-feeds': [
    { stat: 'health', percent: 105 },
    { stat: 'speed', percent: 90 },
  ],
  'environment-counters': [{ stat: 'health', percent: 97 }],
  'counters-opponent': [{ stat: 'attack', percent: 110 }],
  'opponent-counters': [{ stat: 'defense', percent: 50 }],
} as const satisfies Record<string, readonly Effect[]>;

export type Relation = keyof typeof EFFECTS;

/** Who acts on whom in a relation: with the relation, all that a message about it needs. */
export interface Cause {
  /** The element that feeds or counters. */
  readonly source: Element;
  /** The element that is fed or countered. */
  readonly target: Element;
  /** The teammate's name, in the two relations between teammates. */
  readonly teammate?: string;
}

export interface Factor extends Effect, Cause {
  readonly relation: Relation;
  /** Why it applies, in English, such as "Troll feeds it". */
  readonly reason: string;
}

function factorsOf(relation: Relation, cause: Cause, reason: string): Factor[] {
  return EFFECTS[relation].map(({ stat, percent }) => ({
    stat,
    percent,
    relation,
    reason,
    ...cause,
  }));
}

/** `team` may hold the hero itself, and may be incomplete: no element affects its own kind. */
export function teammateFactors({ element: target }: Hero, team: readonly Hero[]): Factor[] {
  return team.flatMap(({ name: teammate, element: source }) => {
    const cause = { source, target, teammate };
    if (feeds(source, target)) return factorsOf('teammate-feeds', cause, `${teammate} feeds it`);
    if (!counters(source, target)) return [];
    return factorsOf('teammate-counters', cause, `${teammate} counters it`);
  });
}

export function environmentFactors({ element: target }: Hero, source: Element): Factor[] {
  const cause = { source, target };
  if (feeds(source, target)) {
    return factorsOf('environment-feeds', cause, `${source} environment feeds it`);
  }
  if (!counters(source, target)) return [];
  return factorsOf('environment-counters', cause, `${source} environment counters it`);
}

export function opponentFactors({ element }: Hero, opponent: Element): Factor[] {
  const countering = (relation: Relation, source: Element, target: Element): Factor[] =>
    counters(source, target)
      ? factorsOf(relation, { source, target }, `${source} counters ${target}`)
      : [];
  return [
    ...countering('counters-opponent', element, opponent),
    ...countering('opponent-counters', opponent, element),
  ];
}

export function isHelpful({ stat, percent }: Effect): boolean {
  return stat === 'speed' ? percent < 100 : percent > 100;
}

/** A hero's stats under its factors, in units. */
export function applyFactors(hero: Hero, factors: readonly Effect[]): Stats {
  return byStat((stat) =>
    factors.reduce(
      (units, factor) => (factor.stat === stat ? scaleUnits(units, factor.percent) : units),
      toUnits(hero[stat]),
    ),
  );
}
