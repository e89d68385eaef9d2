import type { Race } from '../../../../core/battle/race.ts';
import { otherSide, bySide } from '../../../../core/shared/sides.ts';
import { formatNumber, formatSigned, formatHealth, formatPercent } from '../../../ui/format.ts';
import { t } from '../../../ui/text.ts';

/** "+73", "−12", "0" when both fall, or "=" when neither does. */
export function formatMargin({ end, margin }: Race): string {
  if (end === 'out-of-time') return '=';
  return formatSigned(margin);
}

/** Where a cell's number comes from. */
export function explainRace({ end, margin, fighters }: Race): string {
  const names = bySide((side) => fighters[side].hero.name);
  if (end === 'both-fall') return t('lab.race.both-fall', names);
  if (end === 'out-of-time') return t('lab.race.out-of-time', names);
  const side = end === 'won' ? 'a' : 'b';
  return t('lab.race.won', {
    winner: names[side],
    loser: names[otherSide(side)],
    left: formatHealth(fighters[side].healthLeft),
    full: formatNumber(fighters[side].health),
    share: formatPercent(Math.abs(margin)),
  });
}
