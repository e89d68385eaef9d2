import type { Effect, Factor } from '../../../core/battle/factors.ts';
import { formatFixed } from '../format.ts';
import { t } from '../text.ts';

/** "×1.15" */
export function formatMultiplier({ percent }: Effect): string {
  return `×${formatFixed(percent / 100, 2)}`;
}

/** "Health ×1.15", or "Wait ×1.10, slower". */
export function formatEffect(effect: Effect): string {
  const multiplier = formatMultiplier(effect);
  if (effect.stat !== 'speed') return t(`hero.effect.${effect.stat}`, { multiplier });
  return t(effect.percent < 100 ? 'hero.effect.faster' : 'hero.effect.slower', { multiplier });
}

/** Why a factor applies: "Troll feeds it". */
export function formatReason({ relation, source, target, teammate = '' }: Factor): string {
  return t(`hero.reason.${relation}`, {
    teammate,
    source: t(`common.element.${source}`),
    target: t(`common.element.${target}`),
  });
}
