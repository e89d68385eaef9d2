import { readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { builderConfig, RELEASE_FOLDER } from './package/config.js';
import { packLinux } from './package/linux.js';
import { stageApp } from './package/stage.js';
import { ensureBuilt } from './setup/built.js';
import { main, say } from './setup/commands.js';
import { findElectron, releaseElectronVersion } from './setup/electron.js';

await main(async () => {
  await ensureBuilt();
  const folder = await findElectron();
  const version = readFileSync(path.join(folder, 'version'), 'utf8').trim().replace(/^v/, '');

  rmSync(RELEASE_FOLDER, { recursive: true, force: true });
  const staged = path.join(RELEASE_FOLDER, 'app');
  stageApp(staged);
  const { build } = await import('electron-builder');
  await build({ projectDir: staged, config: builderConfig({ folder, version }), publish: 'never' });
  rmSync(staged, { recursive: true });

  if (process.platform === 'linux') {
    const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
    await packLinux(path.join(RELEASE_FOLDER, unpacked));
  }

  const packages = readdirSync(RELEASE_FOLDER).filter((file) => /\.(deb|gz|exe|dmg)$/.test(file));
  say(`In release/, on Electron ${version}: ${packages.join(', ')}`);
  if (version !== releaseElectronVersion()) {
    say(`These are for tests only: players get Electron ${releaseElectronVersion()}.`);
  }
});
