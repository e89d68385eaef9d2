import { itemAt } from '../../core/shared/lists.ts';

/** One figure for each round. */
export type Series = readonly number[];

/** The usual number, unless an environment variable asks for fewer. */
export function atMostAsked(variable: 'ROUNDS' | 'SEEDS', usual: number): number {
  const asked = Number(process.env[variable]);
  return Number.isInteger(asked) && asked > 0 ? Math.min(asked, usual) : usual;
}

export function median(values: Series): number {
  const sorted = values.toSorted((one, other) => one - other);
  return itemAt(sorted, Math.floor(sorted.length / 2));
}

/** Compares within each round, since a machine's speed drifts from one round to the next. */
export function medianRatio(values: Series, bases: Series): number {
  return median(values.map((value, round) => value / itemAt(bases, round)));
}

/** Takes each measure once in each round. */
export async function inRounds<Name extends string>(
  rounds: number,
  measures: Record<Name, () => number | Promise<number>>,
): Promise<Record<Name, Series>> {
  const names = Object.keys(measures) as Name[];
  const series = Object.fromEntries(names.map((name) => [name, [] as number[]]));
  for (let round = 0; round < atMostAsked('ROUNDS', rounds); round++) {
    for (const name of names) series[name]?.push(await measures[name]());
  }
  return series as Record<Name, number[]>;
}
