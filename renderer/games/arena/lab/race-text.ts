import type { Race } from '../../../../core/battle/race.ts';
import { formatHealth, formatNumber, formatSigned } from '../../../../core/shared/numbers.ts';
import { otherSide } from '../../../../core/shared/sides.ts';

/** "+73", "−12", "0" when both fall, or "=" when neither does. */
export function formatMargin({ end, margin }: Race): string {
  if (end === 'out-of-time') return '=';
  return formatSigned(margin);
}

/** Where a cell's number comes from. */
export function explainRace({ end, margin, fighters }: Race): string {
  const both = `${fighters.a.hero.name} and ${fighters.b.hero.name}`;
  if (end === 'both-fall') return `${both} fall at the same instant.`;
  if (end === 'out-of-time') return `${both} both stand when time is up.`;
  const side = end === 'won' ? 'a' : 'b';
  const { hero, health, healthLeft } = fighters[side];
  const kept = `${formatHealth(healthLeft)} of ${formatNumber(health)} health`;
  return `${hero.name} beats ${fighters[otherSide(side)].hero.name} and keeps ${kept}: ${Math.abs(margin)}%.`;
}
