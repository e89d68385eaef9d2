import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fromRoot, root } from '../setup/project.js';
import { gameIcons } from './game-icons.js';

/** On a busy machine, this check reports on every build. */
const checks = { bundlerTimings: false };

/** These and all that they import go in one file, since each request on `app:` delays the launch. */
const FIRST_SCREEN = /renderer[\\/](main\.ts|.*[\\/](HomeScreen|Sunset)\.svelte)$/;
/** Likewise the history window's list, then the match beside it, whose parts most screens share. */
const HISTORY_LIST = /(HistoryWindow|ArenaTab)\.svelte$/;
const HISTORY_DETAIL = /MatchDetail\.svelte$/;

/** @type {import('vite').InlineConfig} */
export const rendererTarget = {
  configFile: false,
  logLevel: 'warn',
  root: fromRoot('renderer'),
  plugins: [svelte({ configFile: false }), gameIcons()],
  worker: { format: 'es' },
  build: {
    outDir: fromRoot('dist/renderer'),
    emptyOutDir: true,
    target: 'chrome146',
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      checks,
      output: {
        codeSplitting: {
          groups: [
            { name: 'launch', test: FIRST_SCREEN },
            { name: 'lists', test: HISTORY_LIST },
            { name: 'heroes', test: HISTORY_DETAIL },
          ],
        },
      },
    },
  },
};

/**
 * One CommonJS file with all its libraries inside.
 * @param {string} name
 * @param {string} entry
 * @returns {import('vite').InlineConfig}
 */
function nodeTarget(name, entry) {
  return {
    configFile: false,
    logLevel: 'warn',
    root,
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      outDir: 'dist/electron',
      emptyOutDir: false,
      target: 'node20',
      rolldownOptions: {
        checks,
        external: ['electron'],
        output: { format: 'cjs', entryFileNames: `${name}.cjs`, codeSplitting: false },
      },
    },
  };
}

export const mainTargets = [
  nodeTarget('main', 'electron/main.ts'),
  nodeTarget('preload', 'electron/preload.ts'),
];

export const consoleTarget = nodeTarget('console', 'electron/console/cli.ts');

/**
 * Bundled as the game is, so that it times the same code.
 * @type {import('vite').InlineConfig}
 */
export const benchTarget = {
  configFile: false,
  logLevel: 'warn',
  root,
  build: {
    ssr: true,
    outDir: 'dist/bench',
    target: 'node20',
    rolldownOptions: { checks, input: ['e2e/bench/run.ts', 'e2e/bench/cold-job.ts'] },
  },
};
