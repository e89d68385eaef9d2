import { ensureBuilt } from './setup/built.js';
import { main, say } from './setup/commands.js';
import { loadConsole, openGame } from './setup/launch.js';
import { hasDisplay } from './setup/system.js';

await main(async () => {
  await ensureBuilt();
  // npm moves to the project's root, but paths among the arguments are from where it was run.
  process.chdir(process.env.INIT_CWD ?? '.');

  const args = process.argv.slice(2);
  const { isConsoleCall, runConsole } = loadConsole();
  if (isConsoleCall(args)) return runConsole(args);
  if (hasDisplay()) return openGame(args);
  say('There is no display, so this is `hero-arena match`, in the terminal.');
  return runConsole(['match', ...args]);
});
