import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { itemAt, range } from './lists.ts';

export interface Random {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
  /** True with a chance of `percent`, a whole number, in 100. */
  chance(percent: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  /** `count` different items, in random order. */
  sample<Item>(items: readonly Item[], count: number): Item[];
}

const FRACTION_STEPS = 2 ** 32;

/**
 * The generator for one purpose of one seed. Stored games replay from their seeds, so the numbers
 * that a seed and a stream give must never change.
 */
export function createRandom(seed: string, stream: string): Random {
  const digest = new DataView(sha256(utf8ToBytes(JSON.stringify([seed, stream]))).buffer);
  const generator = xoroshiro128plusFromState(range(4).map((word) => digest.getInt32(word * 4)));
  const int = (min: number, max: number): number => uniformInt(generator, min, max);
  return {
    int,
    fraction: () => int(0, FRACTION_STEPS - 1) / FRACTION_STEPS,
    chance: (percent) => int(1, 100) <= percent,
    pick: (items) => itemAt(items, int(0, items.length - 1)),
    sample(items, count) {
      const left = [...items];
      return range(count).flatMap(() => left.splice(int(0, left.length - 1), 1));
    },
  };
}
