import { played, winRate, type Tally } from '../../../../core/progress/tally.ts';
import { formatCount } from '../../../../core/shared/numbers.ts';

/** "3 wins · 1 draw · 2 losses" */
export function formatRecord({ win, draw, loss }: Tally): string {
  const parts = [
    formatCount(win, 'win'),
    formatCount(draw, 'draw'),
    formatCount(loss, 'loss', 'losses'),
  ];
  return parts.join(' · ');
}

/** A whole percentage that is 0% only with no win, and 100% only with nothing else. */
export function formatWinRate(tally: Tally): string {
  const [least, most] = [tally.win > 0 ? 1 : 0, tally.win < played(tally) ? 99 : 100];
  return `${Math.min(most, Math.max(least, Math.round(winRate(tally) * 100)))}%`;
}
