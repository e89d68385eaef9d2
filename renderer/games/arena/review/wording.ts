import { slotChanges } from '../../../../core/games/arena/coach/change.ts';
import type { Graded } from '../../../../core/games/arena/coach/grades.ts';
import type { Luck, Points } from '../../../../core/games/arena/coach/luck.ts';
import type { SmallestChange } from '../../../../core/games/arena/coach/smallest-change.ts';
import type { Element } from '../../../../core/battle/elements.ts';
import type { Team } from '../../../../core/battle/hero.ts';
import { MATCH_MARKS, type Mark } from '../../../battle/lineup/marks.ts';
import { formatNumber, formatSigned, formatList } from '../../../ui/format.ts';
import { t } from '../../../ui/text.ts';

export const RESULTS: Readonly<Record<Points, Mark>> = {
  1: MATCH_MARKS.a,
  0: MATCH_MARKS.draw,
  [-1]: MATCH_MARKS.b,
};

/** Follows a sentence about a score with what a score is. */
export function withScoreMeaning(sentence: string): string {
  return `${sentence} ${t('coach.score.meaning')}`;
}

export function namesOf(team: Team): string {
  return team.map(({ name }) => name).join(', ');
}

export const RESULT_IDS = { 1: 'win', 0: 'draw', [-1]: 'loss' } as const;

/** "3 wins and 2 losses" */
export function tally({ results }: Luck): string {
  return formatList(
    ([1, 0, -1] as const).flatMap((points) => {
      const count = results.filter((one) => one === points).length;
      return count > 0 ? t(`coach.tally.${RESULT_IDS[points]}`, { count }) : [];
    }),
  );
}

export function luckVerdict({ results, result, luck }: Luck): string {
  const alike = results.filter((one) => one === result).length;
  const odds = { result: RESULT_IDS[result], alike, total: results.length };
  if (alike === results.length) return t('coach.luck.none', odds);
  if (alike > results.length / 2 || luck === 0) return t('coach.luck.little', odds);
  return t(luck > 0 ? 'coach.luck.good' : 'coach.luck.bad', odds);
}

/** It names the whole order, since any other order of the same three may lose. */
export function describeChange(from: Team, to: Team): string {
  const order = namesOf(to);
  return slotChanges(from, to).includes('new')
    ? t('coach.change.new', { order })
    : t('coach.change.reorder', { order });
}

/** Why no change is offered, though some team does better in one respect. */
export function describePrice(price: NonNullable<SmallestChange['price']>, where: Element): string {
  return t(`coach.price.${price}`, { element: t(`common.element.${where}`) });
}

export function explainLoss(
  { score, bestScore, lost, exact }: Graded & { readonly exact: boolean },
  better?: string,
): string {
  const scores = {
    score: formatSigned(score),
    best: formatSigned(bestScore),
    lost: formatNumber(lost),
  };
  if (lost === 0) return t(exact ? 'coach.loss.none' : 'coach.loss.none-found', scores);
  return better === undefined
    ? t('coach.loss.to-best', scores)
    : t('coach.loss.to-better', { ...scores, better });
}
