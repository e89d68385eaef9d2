import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { debuggerAddress } from './package/debugger.js';
import { main, say, SetupError } from './setup/commands.js';
import { ensurePackages } from './setup/packages.js';
import { withDisplay } from './setup/system.js';

await main(async () => {
  const installed = process.argv[2];
  if (!installed) throw new SetupError('Name the installed game: npm run test:launch -- PROGRAM');
  await ensurePackages();
  const { chromium } = await import('@playwright/test');
  const folder = mkdtempSync(path.join(tmpdir(), 'hero-arena-launch-'));
  const flags = ['--remote-debugging-port=0', '--data-dir', folder];
  const [program, ...args] = await withDisplay([installed, ...flags]);
  const game = spawn(program, args);
  const exited = once(game, 'exit');
  try {
    const browser = await chromium.connectOverCDP(await debuggerAddress(game));
    const [context] = browser.contexts();
    const page = context?.pages()[0] ?? (await context?.waitForEvent('page'));
    if (!page) throw new SetupError('The game opened no window.');
    await page.getByRole('textbox').fill('Ti');
    await page.keyboard.press('Enter');
    await page.locator('nav [data-opens=arena]').waitFor();
    if (!existsSync(path.join(folder, 'profiles.json'))) {
      throw new SetupError('The game did not save its player.');
    }
    await page.close();
    // On macOS the app outlives its last window.
    if (process.platform !== 'darwin') await exited;
    say(`${installed} opens, signs a player in, and saves.`);
  } finally {
    game.kill();
    await exited;
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  }
});
