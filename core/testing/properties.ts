import type { Parameters } from 'fast-check';

const DEFAULT_SEED = 20_210_614;

/** `npm run fuzz` sets these to try other cases, and more of them. */
const environment = (globalThis as { process?: { env: Record<string, string | undefined> } })
  .process?.env;

/** The options of every property test: seeded, so that each run tries the same cases. */
export function seeded(runs = 200): Pick<Parameters, 'seed' | 'numRuns'> {
  return {
    seed: Number(environment?.['FUZZ_SEED'] ?? DEFAULT_SEED),
    numRuns: runs * Number(environment?.['FUZZ_SCALE'] ?? 1),
  };
}
