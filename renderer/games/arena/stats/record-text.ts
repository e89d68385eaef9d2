import { played, winRate, type Tally } from '../../../../core/progress/tally.ts';
import { formatPercent } from '../../../ui/format.ts';

/** A whole percentage that is 0% only with no win, and 100% only with nothing else. */
export function formatWinRate(tally: Tally): string {
  const [least, most] = [tally.win > 0 ? 1 : 0, tally.win < played(tally) ? 99 : 100];
  return formatPercent(Math.min(most, Math.max(least, Math.round(winRate(tally) * 100))));
}
