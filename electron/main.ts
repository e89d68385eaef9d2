import { app } from 'electron';
import { parseLaunch, playerArguments } from './console/launch-arguments.ts';
import { startGame } from './game.ts';
import { browserFolder } from './storage/browser-folder.ts';
import { DataFolder } from './storage/data-folder.ts';
import { defaultDataFolder } from './storage/locations.ts';

async function runConsoleAndExit(args: readonly string[]): Promise<void> {
  app.dock?.hide();
  app.disableHardwareAcceleration();
  const { runConsole } = await import('./console/cli.ts');
  app.exit(await runConsole(args));
}

const args = playerArguments(process.argv, process.defaultApp);
const { dataDir, isConsole } = parseLaunch(args);
const folder = new DataFolder(dataDir ?? defaultDataFolder());
app.setPath('userData', browserFolder(folder));
void (isConsole ? runConsoleAndExit(args) : startGame(folder));
