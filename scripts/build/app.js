import { rmSync, watch as watchFiles, writeFileSync } from 'node:fs';
import { build, mergeConfig } from 'vite';
import { generateMessages } from '../messages/generate.js';
import { fromRoot } from '../setup/project.js';
import { collectPackages, formatNotices } from './notices.js';
import { mainTargets, rendererTarget } from './targets.js';

/** Writes dist/electron, dist/renderer, and the notices for what they bundle. */
export async function buildApp() {
  rmSync(fromRoot('dist/electron'), { recursive: true, force: true });
  /** @type {Set<string>} */
  const bundled = new Set();
  const plugins = () => [collectPackages(bundled)];
  for (const target of [...mainTargets, rendererTarget]) {
    await build(mergeConfig(target, { plugins: plugins(), worker: { plugins } }));
  }
  writeFileSync(fromRoot('dist/NOTICES.txt'), formatNotices(bundled));
}

/**
 * Resolves after the first good build, and builds again on each change.
 * @param {import('vite').InlineConfig} target
 * @param {() => void} [onBuilt]
 * @returns {Promise<void>}
 */
async function watch(target, onBuilt) {
  const watcher = await build(mergeConfig(target, { build: { watch: {}, minify: false } }));
  if (!('on' in watcher)) throw new TypeError('Vite did not start a watcher.');
  return new Promise((resolve) => {
    watcher.on('event', ({ code }) => {
      if (code !== 'BUNDLE_END') return;
      onBuilt?.();
      resolve();
    });
  });
}

/**
 * The renderer needs no callback: in development, the game reloads its own windows.
 * @param {() => void} onMainBuilt
 */
export async function watchApp(onMainBuilt) {
  generateMessages();
  watchFiles(fromRoot('resources/messages'), { recursive: true }, () => {
    try {
      generateMessages();
    } catch (error) {
      console.error(String(error));
    }
  });
  await Promise.all([
    watch(rendererTarget),
    ...mainTargets.map((target) => watch(target, onMainBuilt)),
  ]);
}
