import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_SETTINGS, type Settings } from '../../core/players/settings.ts';
import { dataIn, type Step } from './step.ts';
import type { Stores } from './stores.ts';
import type { Files } from './zip.ts';

/** The first screen asks for a language, and any fight keeps its speed. */
function chosenInPassing({ language, playbackSpeed }: Settings): Partial<Settings> {
  return {
    ...(language !== DEFAULT_SETTINGS.language && { language }),
    ...(playbackSpeed !== DEFAULT_SETTINGS.playbackSpeed && { playbackSpeed }),
  };
}

function restored(own: Settings, theirs: Settings): Settings {
  const chosen = chosenInPassing(own);
  const untouched = { ...DEFAULT_SETTINGS, ...chosen, remembered: own.remembered };
  if (!isDeepStrictEqual(own, untouched)) return own;
  return { ...theirs, ...chosen, remembered: { ...theirs.remembered, ...own.remembered } };
}

/**
 * Settings have no join, so they come only where the player has chosen none but in passing.
 * Those stay, as does what a screen remembers here.
 */
export function settingsStep({ settings }: Stores, files: Files): Step {
  const theirs = dataIn(files.get(settings.format.name), settings.format) ?? DEFAULT_SETTINGS;
  const own = settings.read();
  return {
    kind: 'settings',
    count: isDeepStrictEqual(restored(own, theirs), own) ? 0 : 1,
    // They may have been changed while the longer steps were taken.
    take: () => settings.update((present) => restored(present, theirs)),
  };
}
