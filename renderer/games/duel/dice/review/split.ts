import type { DiceFight } from '../../../../../core/games/duel/dice/fights.ts';
import type { DiceReview, Split } from '../../../../../core/games/duel/dice/review.ts';
import type { Side } from '../../../../../core/shared/sides.ts';
import { t } from '../../../../ui/text.ts';

const STEPS = 10_000;

/** To a hundredth of a percent. The dice take up the rounding, so that the figures shown add up. */
export function rounded(split: Split): Split {
  const steps = (share: number): number => Math.round(share * STEPS);
  const { opening, choices, foeChoices, result } = split;
  const dice = steps(result) - steps(opening) - steps(choices) - steps(foeChoices);
  return {
    opening: steps(opening) / STEPS,
    choices: steps(choices) / STEPS,
    foeChoices: steps(foeChoices) / STEPS,
    dice: dice / STEPS,
    result: steps(result) / STEPS,
  };
}

export type Lesson = 'flawless' | 'gifted' | 'lucky' | 'robbed' | 'misplaced' | 'unlucky';

/** What decided a fight, in a word. */
export function lessonOf({ choices, foeChoices, dice }: Split, won: boolean): Lesson {
  if (choices === 0) return won ? 'flawless' : 'robbed';
  if (won) return foeChoices > dice ? 'gifted' : 'lucky';
  return choices < dice ? 'misplaced' : 'unlucky';
}

/** How a fight ended for one side and why, in a sentence. */
export function lessonFor({ latest }: DiceFight, review: DiceReview, side: Side): string {
  const split = rounded(review.splits[side]);
  const name = latest.names[side];
  return latest.winner === null
    ? t('dice.lesson.unfinished', { name, flawless: split.choices === 0 })
    : t(`dice.lesson.${lessonOf(split, latest.winner === side)}`, { name });
}
