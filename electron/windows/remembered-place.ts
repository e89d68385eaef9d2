import { screen, type BrowserWindowConstructorOptions } from 'electron';
import type { Services } from '../services.ts';
import { openWindowPlaces, type WindowKind } from '../storage/window-places.ts';
import { fitOnScreen } from './placement.ts';

const FIRST_PAGE = { width: 1280, height: 800 };
const SETTLE_MS = 500;

export function initialPlace(
  services: Services,
  kind: WindowKind,
): BrowserWindowConstructorOptions {
  const saved = services.shared(openWindowPlaces).read()[kind];
  const primary = screen.getPrimaryDisplay().workArea;
  if (saved)
    return fitOnScreen(
      saved,
      primary,
      screen.getAllDisplays().map(({ workArea }) => workArea),
    );
  const { width, height } = fitOnScreen({ x: 0, y: 0, ...FIRST_PAGE }, primary, []);
  return { width, height, center: true, useContentSize: height < primary.height };
}

/** Saves once a move has settled, not only at quit, which a shutdown of Windows skips. */
export function rememberPlace(
  services: Services,
  kind: WindowKind,
  window: Electron.BrowserWindow,
): void {
  const places = services.shared(openWindowPlaces);
  if (places.read()[kind]?.maximized) window.maximize();

  let timer: NodeJS.Timeout | undefined;
  const save = (): void => {
    clearTimeout(timer);
    timer = undefined;
    if (window.isDestroyed() || window.isFullScreen() || window.isMinimized()) return;
    const place = { ...window.getNormalBounds(), maximized: window.isMaximized() };
    places.update((known) => ({ ...known, [kind]: place }));
  };
  const saveSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(save, SETTLE_MS);
  };
  window.on('move', saveSoon);
  window.on('resize', saveSoon);
  window.on('close', () => {
    if (timer) save();
  });
}
