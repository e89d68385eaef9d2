import type { HeroListAction } from '../../core/roster/list-state.ts';
import { announce } from '../ui/announce.ts';
import type { SoundName } from '../ui/sound/effects.ts';
import { playSound } from '../ui/sound/sound.ts';
import { roster } from './roster.svelte.ts';

/** Changes the list, and lets it be heard. Gives the cause if it is refused, else null. */
export async function perform(
  action: HeroListAction,
  summary: string,
  sound: SoundName = 'lock',
): Promise<string | null> {
  const result = await roster.act(action, summary);
  playSound(result.ok ? sound : 'error');
  if (!result.ok) return result.error.message;
  announce(summary);
  return null;
}
