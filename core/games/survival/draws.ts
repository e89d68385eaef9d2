import { createRandom, type Random } from '../../shared/random.ts';
import type { Drop, DropGroup } from './tables.ts';

/**
 * How often each stream has been drawn from. Each lair's groups have a stream of their own, so one
 * seed meets the same groups there by whatever route it is played.
 */
export const NO_DRAWS = { cave: 0, forest: 0, river: 0, mine: 0, coin: 0, damage: 0, drop: 0 };
export type Draws = Readonly<typeof NO_DRAWS>;

interface Seeded {
  readonly seed: string;
  readonly draws: Draws;
}

/** The generator for a stream's next draw, and the state that has used it up. */
export function nextDraw<State extends Seeded>(state: State, stream: keyof Draws): [Random, State] {
  const count = state.draws[stream];
  return [
    createRandom(state.seed, `survival/${stream}/${count}`),
    { ...state, draws: { ...state.draws, [stream]: count + 1 } },
  ];
}

export function drawDrop(random: Random, drops: readonly DropGroup[]): Drop {
  return pickByPercent(random, pickByPercent(random, drops).drops).drop;
}

function pickByPercent<Row extends { readonly percent: number }>(
  random: Random,
  rows: readonly Row[],
): Row {
  return random.pick(rows.flatMap((row) => Array<Row>(row.percent).fill(row)));
}
