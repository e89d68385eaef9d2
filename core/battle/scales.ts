import { itemAt } from '../shared/lists.ts';
import { ELEMENTS, type Element } from './elements.ts';
import {
  applyFactors,
  environmentFactors,
  opponentFactors,
  teammateFactors,
  type Factor,
} from './factors.ts';
import type { Hero, Stats } from './hero.ts';

/**
 * The engine's factors, worked out once for every case by applying them to a hero whose stats are
 * all one hundredth. Elements are numbered as in `ELEMENTS`.
 */
const KINDS = ELEMENTS.length;

function probe(element: Element): Hero {
  return { name: element, element, health: 0.01, attack: 0.01, defense: 0.01, speed: 0.01 };
}

const probes = ELEMENTS.map(probe);

function describe(factors: readonly Factor[]): string {
  return String(factors.map(({ relation }) => relation).sort());
}

const lineups = probes.flatMap((hero) =>
  probes.flatMap((mate) => probes.map((other) => teammateFactors(hero, [mate, other]))),
);

/** A bond is all that two teammates do to a hero, such as "fed once and countered once". */
const bonds = new Map(lineups.map((factors) => [describe(factors), factors]));
const bondNames = [...bonds.keys()];
const bondOfLineup = Uint8Array.from(lineups, (factors) => bondNames.indexOf(describe(factors)));

export const BOND_COUNT = bonds.size;

function everyScale(): Stats[] {
  const encounters = probes.flatMap((hero) => {
    const settings = ELEMENTS.map((environment) => environmentFactors(hero, environment));
    return ELEMENTS.map((opponent) => opponentFactors(hero, opponent)).flatMap((matchup) =>
      settings.map((setting) => ({ hero, factors: [...matchup, ...setting] })),
    );
  });
  return [...bonds.values()].flatMap((bond) =>
    encounters.map(({ hero, factors }) => applyFactors(hero, bond.concat(factors))),
  );
}

/** Filled at its first use, since a launch loads this and needs none of it. */
let scales: readonly Stats[] | undefined;

export function bondOf(element: number, mate: number, otherMate: number): number {
  return bondOfLineup[(element * KINDS + mate) * KINDS + otherMate] ?? 0;
}

/** The units that each hundredth of a hero's stats becomes. */
export function scaleOf(
  bond: number,
  element: number,
  opponent: number,
  environment: number,
): Stats {
  scales ??= everyScale();
  return itemAt(scales, ((bond * KINDS + element) * KINDS + opponent) * KINDS + environment);
}
