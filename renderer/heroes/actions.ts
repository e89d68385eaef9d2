import type { FigureChoice, HeroListAction } from '../../core/roster/list-state.ts';
import type { Failure } from '../../core/shared/result.ts';
import { announce } from '../ui/announce.ts';
import type { SoundName } from '../ui/sound/effects.ts';
import { playSound } from '../ui/sound/sound.ts';
import { roster, type Summary } from './roster.svelte.ts';

const SOUNDS: Partial<Record<HeroListAction['kind'], SoundName>> = {
  remove: 'unpick',
  'drop-line': 'unpick',
  undo: 'pick',
  redo: 'pick',
};

/** Changes the list, and lets it be heard. Gives the cause if it is refused, else null. */
export async function perform(
  action: HeroListAction,
  summary: Summary,
  figure?: FigureChoice,
): Promise<Failure | null> {
  const result = await roster.act(action, summary, figure);
  playSound(result.ok ? (SOUNDS[action.kind] ?? 'lock') : 'error');
  if (!result.ok) return result.error;
  announce(summary());
  return null;
}
