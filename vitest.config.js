import { defineConfig } from 'vitest/config';
import { gameIcons } from './scripts/build/game-icons.js';

export default defineConfig({
  plugins: [gameIcons()],
  test: {
    include: ['{core,electron,renderer,scripts}/**/*.test.{ts,js}'],
    testTimeout: 120_000 * Number(process.env.FUZZ_SCALE ?? 1),
  },
});
