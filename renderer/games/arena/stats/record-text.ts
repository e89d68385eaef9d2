import { played, winRate, type Tally } from '../../../../core/progress/tally.ts';
import { clamp } from '../../../ui/clamp.ts';
import { formatPercent } from '../../../ui/format.ts';

/** A whole percentage that is 0% only with no win, and 100% only with nothing else. */
export function formatWinRate(tally: Tally): string {
  const [least, most] = [tally.win > 0 ? 1 : 0, tally.win < played(tally) ? 99 : 100];
  return formatPercent(clamp(Math.round(winRate(tally) * 100), least, most));
}
