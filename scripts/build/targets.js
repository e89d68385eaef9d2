import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fromRoot, root } from '../setup/project.js';
import { gameIcons } from './game-icons.js';

/** On a busy machine, this check reports on every build. */
const checks = { bundlerTimings: false };

/** This and all that it imports go in one file, since each request on `app:` delays the launch. */
const FIRST_SCREEN = /renderer[\\/]main\.ts$/;
/** Likewise the history window's list, then the match beside it, whose parts most screens share. */
const HISTORY_LIST = /(HistoryWindow|ArenaTab)\.svelte$/;
const HISTORY_DETAIL = /MatchDetail\.svelte$/;

/** electron/security/app-scheme.ts names a catalog, to have it fetched beside the first script. */
const CATALOG = /text[\\/]generated[\\/]/;

/** @param {{ facadeModuleId?: string | null | undefined }} chunk */
function chunkName({ facadeModuleId }) {
  return CATALOG.test(facadeModuleId ?? '') ? 'messages/[name].js' : 'assets/[name]-[hash].js';
}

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
      input: [fromRoot('renderer/index.html'), fromRoot('renderer/history.html')],
      output: {
        chunkFileNames: chunkName,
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
 * CommonJS with all its libraries inside. What is imported late lies in `parts/`.
 * @param {Record<string, string>} entries By the names of their files.
 * @returns {import('vite').InlineConfig}
 */
function nodeTarget(entries) {
  return {
    configFile: false,
    logLevel: 'warn',
    root,
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir: 'dist/electron',
      emptyOutDir: false,
      target: 'node20',
      rolldownOptions: {
        checks,
        input: entries,
        external: ['electron'],
        output: {
          format: 'cjs',
          entryFileNames: '[name].cjs',
          chunkFileNames: 'parts/[name].cjs',
          comments: false,
        },
      },
    },
  };
}

export const mainTargets = [
  nodeTarget({ main: 'electron/main.ts', console: 'electron/console/cli.ts' }),
  // By itself, since a sandboxed page can load no second file.
  nodeTarget({ preload: 'electron/preload.ts' }),
];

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
