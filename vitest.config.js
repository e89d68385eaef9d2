import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{core,electron,renderer,scripts}/**/*.test.{ts,js}'],
    testTimeout: 120_000 * Number(process.env.FUZZ_SCALE ?? 1),
  },
});
