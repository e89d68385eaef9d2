import { defineConfig } from 'vitest/config';
import { gameIcons } from './scripts/build/game-icons.js';
import { generateMessages } from './scripts/messages/generate.js';

generateMessages();

export default defineConfig({
  plugins: [gameIcons()],
  test: {
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['{core,e2e,electron,scripts}/**/*.test.{ts,js}'] },
      },
      {
        extends: true,
        test: {
          name: 'renderer',
          include: ['renderer/**/*.test.ts'],
          setupFiles: 'renderer/testing/english.ts',
        },
      },
    ],
    // By default one core is left idle, which on two is half.
    maxWorkers: '100%',
    testTimeout: 120_000 * Number(process.env.FUZZ_SCALE ?? 1),
  },
});
