import { prefersReducedMotion } from 'svelte/motion';
import { setVolumes } from '../ui/sound/sound.ts';
import { language, setLanguage } from '../ui/text.ts';
import { session } from './session.svelte.ts';

/** Keeps this window in line with the settings, for as long as the calling component lives. */
export function applySettings(): void {
  $effect.pre(() => {
    const { motion, interfaceSize, effectsVolume, musicVolume, muted } = session.settings;
    const reduced = motion === 'system' ? prefersReducedMotion.current : motion === 'reduced';
    document.documentElement.dataset['motion'] = reduced ? 'reduced' : 'full';
    document.documentElement.style.setProperty('--ui-scale', String(interfaceSize));
    setVolumes({ effects: effectsVolume, music: musicVolume, muted });
  });
  $effect.pre(() => void setLanguage(session.state.language));
  // Capitals and a screen reader's voice follow this.
  $effect.pre(() => {
    document.documentElement.lang = language().tag;
  });
}
