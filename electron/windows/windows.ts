import { app, BrowserWindow } from 'electron';
import { join } from 'node:path';
import { PAGE_ADDRESSES } from '../security/app-scheme.ts';
import type { Services } from '../services.ts';
import { changeSettings } from '../shell-state.ts';
import type { DataFolder } from '../storage/data-folder.ts';
import { openSettings } from '../storage/player-files.ts';
import type { WindowKind } from '../storage/window-places.ts';
import { t } from '../text.ts';
import { recoverFromCrashes } from './crash-recovery.ts';
import { SMALLEST_PAGE } from './placement.ts';
import { guardUnsaved } from './quit-guard.ts';
import { initialPlace, rememberPlace } from './remembered-place.ts';

/** The game's window and the history's: at most one of each. */
class Windows {
  readonly #open = new Map<WindowKind, Electron.BrowserWindow>();

  constructor(private readonly services: Services) {}

  /** Opens a window, or brings it to the front. */
  show(kind: WindowKind): Electron.BrowserWindow {
    const window = this.#open.get(kind) ?? this.#create(kind);
    if (window.isMinimized()) window.restore();
    window.focus();
    return window;
  }

  get inFront(): Electron.BrowserWindow {
    return BrowserWindow.getFocusedWindow() ?? this.show('game');
  }

  setFullScreen(fullScreen: boolean): void {
    this.#open.get('game')?.setFullScreen(fullScreen);
  }

  #create(kind: WindowKind): Electron.BrowserWindow {
    const window = new BrowserWindow({
      ...initialPlace(this.services, kind),
      title: t(`native.title.${kind}`),
      // A larger one delays the window, which is sent its pixels as it is made.
      icon: join(app.getAppPath(), 'resources', 'icons', '128x128.png'),
      backgroundColor: '#170e0b',
      autoHideMenuBar: true,
      webPreferences: {
        preload: join(app.getAppPath(), 'dist', 'electron', 'preload.cjs'),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
        webgl: false,
        // Otherwise compiled code is cached only for the third launch.
        v8CacheOptions: 'bypassHeatCheck',
      },
    });
    void window.loadURL(PAGE_ADDRESSES[kind]).catch(() => {
      // A window that is closed while it loads rejects; a crash has its own handler.
    });
    this.#open.set(kind, window);
    window.on('closed', () => this.#open.delete(kind));
    keepPageLargeEnough(window);
    rememberPlace(this.services, kind, window);
    recoverFromCrashes(this.services, window);
    if (kind === 'game') this.#makeMain(window);
    else void this.#makeHistory(window);
    return window;
  }

  async #makeHistory(window: Electron.BrowserWindow): Promise<void> {
    const { feedHistory } = await import('./history-feed.ts');
    feedHistory(this.services, window);
  }

  #makeMain(window: Electron.BrowserWindow): void {
    const { services } = this;
    if (services.shared(openSettings).read().fullScreen) window.setFullScreen(true);
    window.on('enter-full-screen', () => changeSettings(services, { fullScreen: true }));
    window.on('leave-full-screen', () => changeSettings(services, { fullScreen: false }));
    guardUnsaved(window, services.folder);
    window.on('closed', () => {
      app.quit();
    });
  }
}

/** A window's minimum counts its frame, which the page does not get. */
function keepPageLargeEnough(window: Electron.BrowserWindow): void {
  const frame = window.getBounds();
  const page = window.getContentBounds();
  window.setMinimumSize(
    SMALLEST_PAGE.width + frame.width - page.width,
    SMALLEST_PAGE.height + frame.height - page.height,
  );
}

export function openWindows(_folder: DataFolder, services: Services): Windows {
  return new Windows(services);
}
