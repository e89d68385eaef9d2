import { otherSide, SIDES, type Side } from '../../shared/sides.ts';
import { ELEMENTS, type Element } from '../../battle/elements.ts';
import { teammateFactors, type Factor } from '../../battle/factors.ts';
import { TEAM_SIZE, type Hero } from '../../battle/hero.ts';
import type { Winner } from '../../battle/match.ts';
import { raceAlone, type PairEnd } from '../../battle/race.ts';
import { draftPicks } from './draft.ts';
import type { Draft } from './record.ts';

/** Of two elements that differ, one acts on the other: so a hero `gives` or `gets`, never both. */
export interface Bond {
  readonly mate: Hero;
  readonly gives: Factor | undefined;
  readonly gets: Factor | undefined;
}

/** The hero, as side A, in a pair with one of the other side's, and with the whole clock. */
export interface Matchup {
  readonly enemy: Hero;
  readonly results: readonly { readonly environment: Element; readonly winner: Winner }[];
}

/** What a hero would be worth to a side, by the picks so far. */
export interface Scouting {
  readonly hero: Hero;
  readonly side: Side;
  readonly bonds: readonly Bond[];
  readonly matchups: readonly Matchup[];
}

interface Table {
  readonly draft: Draft;
  readonly heroes: readonly Hero[];
  readonly limit: number;
}

const WINNERS: Readonly<Record<PairEnd, Winner>> = {
  won: 'a',
  lost: 'b',
  'both-fall': 'draw',
  'out-of-time': 'draw',
};

/**
 * A picked hero is scouted for its own side. An open one is scouted for `viewer`, or for the other
 * side once the viewer's team is full. A banned one has nothing to tell.
 */
export function scoutHero(
  hero: Hero,
  viewer: Side,
  { draft, heroes, limit }: Table,
): Scouting | undefined {
  const picks = draftPicks(draft, heroes);
  const owner = SIDES.find((one) => picks[one].some(({ name }) => name === hero.name));
  if (!owner && draft.steps.includes(hero.name)) return undefined;
  const side = owner ?? (picks[viewer].length < TEAM_SIZE ? viewer : otherSide(viewer));
  const teams = {
    a: picks[side].filter(({ name }) => name !== hero.name),
    b: picks[otherSide(side)],
  };
  return {
    hero,
    side,
    bonds: teams.a.map((mate) => ({
      mate,
      gives: teammateFactors(mate, [hero])[0],
      gets: teammateFactors(hero, [mate])[0],
    })),
    matchups: teams.b.map((enemy) => ({
      enemy,
      results: ELEMENTS.map((environment) => ({
        environment,
        winner: WINNERS[raceAlone({ a: hero, b: enemy }, environment, limit, teams).end],
      })),
    })),
  };
}
