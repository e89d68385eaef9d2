import { isRoot, main, run, runStep, SetupError, tool } from './setup/commands.js';
import { ensureElectron } from './setup/electron.js';
import { ensurePackages } from './setup/packages.js';
import { ensureXvfb } from './setup/system.js';

await main(async () => {
  if (process.platform !== 'linux') throw new SetupError('These tests need Debian or Ubuntu.');
  if (!isRoot()) {
    throw new SetupError(
      'These tests install the .deb, so they need root. Run:\n  sudo env "PATH=$PATH" npm run test:packaged',
    );
  }
  await ensurePackages();
  await ensureElectron();
  await ensureXvfb();
  await runStep([process.execPath, 'scripts/dist.js']);
  const playwright = tool('@playwright/test', 'playwright');
  return run([...playwright, 'test', '--config', 'e2e/packaged', ...process.argv.slice(2)]);
});
