import type { PairForecast, PairResult } from '../../../../core/games/campaign/forecast.ts';
import { MATCH_MARKS, PAIR_MARKS, type Mark } from '../../../battle/lineup/marks.ts';
import { formatShare } from '../../../ui/format.ts';
import { t } from '../../../ui/text.ts';
import { formatSpan } from '../terms.ts';

interface Outcome extends Pick<Mark, 'sign' | 'tone'> {
  readonly word: string;
  readonly detail: string;
}

export const RESULT_MARKS = { win: MATCH_MARKS.a, draw: MATCH_MARKS.draw, loss: MATCH_MARKS.b };

export function markOf(result: PairResult): Mark {
  return PAIR_MARKS[result === 'unfought' ? 'out-of-time' : result];
}

/** A pair in a word and a figure: who wins, and with how much to spare. */
export function outcomeOf({ certain, chances, healthLeft, foeHealthLeft }: PairForecast): Outcome {
  const falls = chances.lost + chances['both-fall'];
  if (!certain && chances.won + chances['out-of-time'] + chances.unfought === 0) {
    const detail = t('campaign.pair.foe-left', { health: formatSpan(foeHealthLeft) });
    return { ...markOf('lost'), word: t('campaign.pair.falls'), detail };
  }
  if (!certain) {
    const { sign, tone } = markOf('both-fall');
    return {
      sign,
      tone,
      word: t('campaign.pair.chance', { chance: formatShare(chances.won) }),
      detail: t('campaign.pair.risk', { chance: formatShare(falls) }),
    };
  }
  const detail =
    certain === 'lost'
      ? t('campaign.pair.foe-left', { health: formatSpan(foeHealthLeft) })
      : t('campaign.pair.left', { health: formatSpan(healthLeft) });
  return {
    ...markOf(certain),
    word: t(`campaign.pair.${certain}`),
    detail: certain === 'both-fall' ? '' : detail,
  };
}
