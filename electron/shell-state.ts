import { app, shell } from 'electron';
import type { Settings } from '../core/players/settings.ts';
import { notice } from '../core/shared/result.ts';
import { chooseLanguage } from '../core/text/languages.ts';
import type { ShellState } from './ipc/channels/shell.ts';
import type { Services } from './services.ts';
import { openProfiles, openSettings } from './storage/player-files.ts';
import { languageTag, setLanguage } from './text.ts';

export function shellState(services: Services): ShellState {
  // Read before the notices, which reading may add to.
  const profiles = services.shared(openProfiles).read();
  const settings = services.shared(openSettings).read();
  const { notices, unsaved, offers } = services.folder;
  return {
    profiles,
    settings,
    language: languageTag(),
    version: app.getVersion(),
    notices,
    unsaved,
    offers,
  };
}

export function followLanguageSetting(services: Services): Promise<void> {
  const { language } = services.shared(openSettings).read();
  return setLanguage(chooseLanguage(language, app.getPreferredSystemLanguages()));
}

/** Tells every window the present state, and gives it. */
export function publishShellState(services: Services): ShellState {
  void followLanguageSetting(services);
  const state = shellState(services);
  services.broadcast('shell:changed', state);
  return state;
}

export function changeSettings(services: Services, change: Partial<Settings>): ShellState {
  services.shared(openSettings).update((settings) => ({ ...settings, ...change }));
  return publishShellState(services);
}

export function showDataFolder({ folder }: Services): void {
  // Not awaited: with some file managers the promise lasts as long as their window.
  void shell.openPath(folder.path).then((problem) => {
    if (problem !== '')
      folder.notify(notice('folder-not-opened', { problem, folder: folder.path }));
  });
}
