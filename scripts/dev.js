import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { forgetBuild } from './setup/built.js';
import { main, say, SetupError } from './setup/commands.js';
import { gameCommand } from './setup/electron.js';
import { ensurePackages } from './setup/packages.js';
import { hasDisplay } from './setup/system.js';

/** @import { ChildProcess } from 'node:child_process' */

await main(async () => {
  if (!hasDisplay()) throw new SetupError('There is no display to open the game on.');
  await ensurePackages();
  const [electron, ...args] = await gameCommand(process.argv.slice(2));
  const { watchApp } = await import('./build/app.js');

  /** @type {ChildProcess | undefined} */
  let game;

  function open() {
    game = spawn(electron, args, {
      cwd: process.env.INIT_CWD,
      env: { ...process.env, HERO_ARENA_DEV: '1' },
      stdio: 'inherit',
    });
    game.on('exit', (status) => process.exit(status));
  }

  async function restart() {
    if (!game || game.killed) return;
    say('The main process changed: restarting.');
    // The new game cannot have the single-instance lock before the old one is gone.
    game.removeAllListeners('exit').kill();
    await once(game, 'exit');
    open();
  }

  say('Building, then watching for changes.');
  forgetBuild();
  await watchApp(() => void restart());
  open();
  process.on('SIGTERM', () => game?.kill());
});
