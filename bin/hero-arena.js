#!/usr/bin/env node
import { main, SetupError } from '../scripts/setup/commands.js';
import { loadConsole, openGame } from '../scripts/setup/launch.js';
import { hasDisplay } from '../scripts/setup/system.js';

await main(() => {
  const args = process.argv.slice(2);
  const { isConsoleCall, runConsole } = loadConsole();
  if (isConsoleCall(args)) return runConsole(args);
  if (hasDisplay()) return openGame(args);
  throw new SetupError('There is no display. To play in the terminal, run: hero-arena match');
});
