import { Playback } from '../fight/playback.svelte.ts';
import type { Script } from '../fight/script.ts';
import { session } from './session.svelte.ts';

/** Starts at the player's speed. A speed chosen during it becomes theirs, in every mode. */
export function usePlayback(
  script: () => Script,
  speed = session.settings.playbackSpeed,
): Playback {
  return new Playback(script, speed, (playbackSpeed) => {
    session.changeSettings({ playbackSpeed });
  });
}
