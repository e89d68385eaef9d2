import { app, Menu, session } from 'electron';
import { join } from 'node:path';
import { APP_ID } from './app-id.ts';
import { catchStrayErrors } from './errors.ts';
import { openGate } from './ipc/gate.ts';
import { registerAppScheme, serveRenderer } from './security/app-scheme.ts';
import { forbidNavigation } from './security/navigation.ts';
import { blockNetwork } from './security/network.ts';
import { denyPermissions } from './security/permissions.ts';
import { Services } from './services.ts';
import { followLanguageSetting, publishShellState, shellState } from './shell-state.ts';
import { lockFolder } from './storage/browser-folder.ts';
import type { DataFolder } from './storage/data-folder.ts';
import { languageTag } from './text.ts';
import { reloadOnRebuild } from './windows/live-reload.ts';
import { openWindows } from './windows/windows.ts';

function saveMemory(): void {
  // Each spares a process. Neither service handles anything from outside the game.
  app.commandLine.appendSwitch('disable-features', 'AudioServiceOutOfProcess');
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
  // For renderer/fight/sweep.ts. Do not shrink V8's heap instead: under `--optimize-for-size`,
  // about one launch in fifty deadlocks as the audio device opens.
  app.commandLine.appendSwitch('js-flags', '--expose-gc');
}

function claimDataFolder(folder: DataFolder): boolean {
  // Electron makes the lock in whatever `userData` is at the time.
  const caches = app.getPath('userData');
  app.setPath('userData', lockFolder(folder) ?? caches);
  const claimed = app.requestSingleInstanceLock();
  app.setPath('userData', caches);
  return claimed;
}

/** Opens the game's window, or hands over to the game that already has this data folder. */
export async function startGame(folder: DataFolder): Promise<void> {
  if (!claimDataFolder(folder)) {
    app.quit();
    return;
  }
  const services = new Services(folder);
  const renderer = join(app.getAppPath(), 'dist', 'renderer');
  catchStrayErrors(services);
  // Windows groups the game's windows with its shortcut by this.
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
  registerAppScheme();
  forbidNavigation();
  saveMemory();
  // Keeps Electron from building a default menu that would only be replaced.
  Menu.setApplicationMenu(null);
  await app.whenReady();

  denyPermissions(session.defaultSession);
  blockNetwork(session.defaultSession);
  serveRenderer(renderer, languageTag);
  await followLanguageSetting(services);
  const windows = services.shared(openWindows);
  const window = windows.show('game');
  // Reads the players' file while this process waits for the page's script.
  window.webContents.once('did-navigate', () => shellState(services));
  openGate(
    () => shellState(services),
    async () => (await import('./back-office.ts')).openBackOffice(services, window),
  );

  // Later, since a notice may be raised while the very file that the state needs is being read.
  folder.on('change', () => {
    queueMicrotask(() => publishShellState(services));
  });
  app.on('second-instance', () => {
    windows.show('game');
  });
  if (!app.isPackaged && process.env['HERO_ARENA_DEV'] === '1') reloadOnRebuild(renderer);
}
