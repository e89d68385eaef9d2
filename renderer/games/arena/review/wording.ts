import { slotChanges, type SlotChange } from '../../../../core/games/arena/coach/change.ts';
import type { DecidingPair } from '../../../../core/games/arena/coach/deciding-pair.ts';
import type { Graded } from '../../../../core/games/arena/coach/grades.ts';
import type { Luck, Points } from '../../../../core/games/arena/coach/luck.ts';
import type { SmallestChange } from '../../../../core/games/arena/coach/smallest-change.ts';
import type { Element } from '../../../../core/battle/elements.ts';
import { SLOTS, type Team } from '../../../../core/battle/hero.ts';
import { formatCount, formatNumber, formatSigned } from '../../../../core/shared/numbers.ts';
import { LIST, MATCH_MARKS, type Mark } from '../../../battle/lineup/marks.ts';

export const RESULTS: Readonly<Record<Points, Mark>> = {
  1: MATCH_MARKS.a,
  0: MATCH_MARKS.draw,
  [-1]: MATCH_MARKS.b,
};

export const PAIR_REASONS: Readonly<Record<DecidingPair['reason'], string>> = {
  only: 'The one pair that the winner took.',
  closer: 'The closer of the two pairs that the winner took.',
  sweep: 'The second of three wins put the match out of reach.',
  clock: 'The clock stopped this pair, with the sides level.',
  level: 'This pair brought the sides level.',
  'all-fell': 'Both heroes fell in every pair, the last one too.',
};

export const SCORE_MEANING =
  'A score is the average over the five environments, with a win +1, a draw 0 and a loss −1.';

export function namesOf(team: Team): string {
  return team.map(({ name }) => name).join(', ');
}

/** "3 wins and 2 losses" */
export function tally({ results }: Luck): string {
  const count = (points: Points): number => results.filter((one) => one === points).length;
  const counts = [
    [count(1), 'win', 'wins'],
    [count(0), 'draw', 'draws'],
    [count(-1), 'loss', 'losses'],
  ] as const;
  return LIST.format(
    counts
      .filter(([times]) => times > 0)
      .map(([times, one, many]) => formatCount(times, one, many)),
  );
}

export function luckVerdict({ results, result, luck }: Luck): string {
  const noun = RESULTS[result].label.toLowerCase();
  const alike = results.filter((one) => one === result).length;
  if (alike === results.length) return `No luck in it: a ${noun} in every environment.`;
  const odds = `a ${noun} in ${alike} of ${results.length} environments.`;
  if (alike > results.length / 2 || luck === 0) return `Mostly the pick: ${odds}`;
  return `${luck > 0 ? 'Lucky' : 'Unlucky'}: ${odds}`;
}

/** "Swap Troll and Luna." or "Field Ursa for Sniper, and change the order." */
export function describeChange(from: Team, to: Team): string {
  const changes = slotChanges(from, to);
  const names = (change: SlotChange): string[] =>
    SLOTS.filter((slot) => changes[slot] === change).map((slot) => to[slot].name);
  const [added, moved] = [names('new'), names('moved')];
  if (added.length === to.length) return 'Field three other heroes.';
  if (moved.length === to.length) return `Keep the heroes, but open with ${to[0].name}.`;
  if (added.length === 0) return `Swap ${LIST.format(moved)}.`;
  const dropped = from
    .map(({ name }) => name)
    .filter((name) => !to.some((hero) => hero.name === name));
  const reorder = moved.length > 0 ? ', and change the order' : '';
  return `Field ${LIST.format(added)} for ${LIST.format(dropped)}${reorder}.`;
}

/** Why no change is offered, though some team does better in one respect. */
export function describePrice(price: NonNullable<SmallestChange['price']>, where: Element): string {
  return price === 'score'
    ? `Any team that does better in ${where} has a lower score.`
    : `Any team with a higher score does worse in ${where}.`;
}

export function explainLoss(
  { score, bestScore, lost, exact }: Graded & { readonly exact: boolean },
  better = 'the best choice',
): string {
  const scores = `It scores ${formatSigned(score)} against best play`;
  if (lost === 0) return `${scores}, and ${exact ? 'no choice scores more' : 'loses nothing'}.`;
  return `${scores}, and ${better} ${formatSigned(bestScore)}: ${formatNumber(lost)} lost.`;
}
