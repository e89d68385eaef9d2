import type { Effect, Factor } from '../../../core/battle/factors.ts';
import { STATS, type Stats } from '../../../core/battle/hero.ts';
import { sum } from '../../../core/shared/lists.ts';
import type { Stat } from '../../../core/battle/hero.ts';
import { formatFixed, formatNumber } from '../format.ts';
import { t } from '../text.ts';

/** "Attack", or "Wait (lower is faster)". */
export function explainStat(stat: Stat): string {
  return t(stat === 'speed' ? 'hero.legend.speed' : `common.stat.${stat}`);
}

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

/** Long numbers get fewer and wider columns. */
export function statsLayout(stats: Stats): 'row' | 'pairs' | 'list' {
  const lengths = STATS.map((stat) => formatNumber(stats[stat]).length);
  if (Math.max(...lengths) > 6 || sum(lengths) > 16) return 'list';
  return sum(lengths) > 11 ? 'pairs' : 'row';
}
