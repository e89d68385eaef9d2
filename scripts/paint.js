import { writeFileSync } from 'node:fs';
import { ensureImports } from './setup/built.js';
import { isRoot, main, runStep, say } from './setup/commands.js';
import { ensureElectron } from './setup/electron.js';
import { fromRoot } from './setup/project.js';
import { withDisplay } from './setup/system.js';

await main(async () => {
  await ensureImports();
  // Imported late: on a fresh clone, Vite has only just been installed.
  const { drawSunset, fingerprintOf, FINGERPRINT, PICTURE } = await import('./paint/sunset.js');
  const svg = await drawSunset();
  const painter = [fromRoot('scripts/paint/to-jpeg.cjs'), ...(isRoot() ? ['--no-sandbox'] : [])];
  // The painter turns this file into the picture.
  writeFileSync(PICTURE, svg);
  await runStep(await withDisplay([await ensureElectron(), ...painter, PICTURE]));
  writeFileSync(FINGERPRINT, fingerprintOf(svg));
  say(`Painted ${PICTURE}.`);
});
