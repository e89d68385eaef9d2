import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { say } from './commands.js';
import { filesIn } from './folders.js';
import { ensurePackages } from './packages.js';
import { fromRoot } from './project.js';

const SOURCE_FOLDERS = ['core', 'electron', 'renderer', 'resources', 'scripts/build'];
const STAMP = fromRoot('dist/sources.sha256');

function hashSources() {
  const files = SOURCE_FOLDERS.flatMap((folder) => filesIn(fromRoot(folder)));
  const hash = createHash('sha256');
  for (const file of [fromRoot('package.json'), fromRoot('package-lock.json'), ...files]) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** Whatever writes to dist/ calls this first, so that a part of a build never passes for one. */
export function forgetBuild() {
  rmSync(STAMP, { force: true });
}

/** All that the source imports: the packages, and the modules that are written from the messages. */
export async function ensureImports() {
  await ensurePackages();
  // Imported late, as is Vite below: on a fresh clone, their packages have only just been installed.
  (await import('../messages/generate.js')).generateMessages();
}

/** Builds the app, unless dist/ holds a build of these very sources. */
export async function ensureBuilt() {
  await ensureImports();
  const sources = hashSources();
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sources) return;

  say('Building the app.');
  forgetBuild();
  const { buildApp } = await import('../build/app.js');
  await buildApp();
  writeFileSync(STAMP, sources);
}
