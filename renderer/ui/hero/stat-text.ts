import type { Effect } from '../../../core/battle/factors.ts';
import type { Stat } from '../../../core/battle/hero.ts';

export const STAT_NAMES: Readonly<Record<Stat, string>> = {
  health: 'Health',
  attack: 'Attack',
  defense: 'Defense',
  speed: 'Speed',
};

/** "×1.15" */
export function formatMultiplier({ percent }: Effect): string {
  return `×${(percent / 100).toFixed(2)}`;
}

/** "Health ×1.15", or "Speed ×1.10, slower", since more speed is not what it sounds like. */
export function formatEffect(effect: Effect): string {
  const text = `${STAT_NAMES[effect.stat]} ${formatMultiplier(effect)}`;
  if (effect.stat !== 'speed') return text;
  return `${text}, ${effect.percent < 100 ? 'faster' : 'slower'}`;
}
