import { randomInt } from 'node:crypto';
import { main, run, say, SetupError, tool } from './setup/commands.js';
import { ensurePackages } from './setup/packages.js';

/** Each round tries this many times the cases of `npm test`. */
const SCALE = process.env.FUZZ_SCALE ?? '10';
const PROPERTY_TESTS = '.property.test';
const MS_PER_MINUTE = 60_000;

await main(async () => {
  const minutes = Number(process.argv[2] ?? 1);
  if (!(minutes > 0)) throw new SetupError('Usage: npm run fuzz -- MINUTES');
  await ensurePackages();

  const end = Date.now() + minutes * MS_PER_MINUTE;
  let round = 0;
  do {
    const seed = String(randomInt(2 ** 31));
    say(`Round ${++round}, seed ${seed}.`);
    const status = await run([...tool('vitest'), 'run', PROPERTY_TESTS, '--reporter=dot'], {
      env: { ...process.env, FUZZ_SEED: seed, FUZZ_SCALE: SCALE },
    });
    if (status !== 0) {
      throw new SetupError(
        `Seed ${seed} failed. To see it again:\n  FUZZ_SEED=${seed} FUZZ_SCALE=${SCALE} npm run test:unit -- ${PROPERTY_TESTS}`,
      );
    }
  } while (Date.now() < end);
  say(`No property failed. Rounds: ${round}.`);
});
