import sacrifice from 'game-icon:chess-pawn';
import swords from 'game-icon:crossed-swords';
import hearts from 'game-icon:hearts';
import hourglass from 'game-icon:hourglass';
import laurels from 'game-icon:laurel-crown';
import peaks from 'game-icon:peaks';
import shield from 'game-icon:shield';
import snail from 'game-icon:snail';
import clash from 'game-icon:yin-yang';
import wingfoot from 'game-icon:wingfoot';
import type { Element } from '../../../../core/battle/elements.ts';
import { EFFECTS, type Relation } from '../../../../core/battle/factors.ts';
import { TICKS_PER_MINUTE } from '../../../../core/battle/match.ts';
import type { Topic } from '../../../../core/games/arena/puzzles/ladder.ts';
import { formatMultiplier } from '../../../ui/hero/stat-text.ts';
import { t } from '../../../ui/text.ts';

interface Lesson {
  readonly text: () => string;
  readonly figure: string;
  /** Whose colors it wears. */
  readonly tone: Element;
}

function effectsOf(relation: Relation): string[] {
  return EFFECTS[relation].map((one) =>
    t(`puzzles.effect.${one.stat}`, { factor: formatMultiplier(one) }),
  );
}

export const LESSONS: Readonly<Record<Topic, Lesson>> = {
  order: {
    text: () => t('puzzles.lesson.order.text'),
    figure: swords,
    tone: 'Wood',
  },
  sacrifice: {
    text: () => t('puzzles.lesson.sacrifice.text'),
    figure: sacrifice,
    tone: 'Fire',
  },
  speed: {
    text: () => t('puzzles.lesson.speed.text'),
    figure: wingfoot,
    tone: 'Earth',
  },
  defense: {
    text: () => t('puzzles.lesson.defense.text'),
    figure: shield,
    tone: 'Metal',
  },
  counter: {
    text: () =>
      t('puzzles.lesson.counter.text', {
        gain: effectsOf('counters-opponent'),
        loss: effectsOf('opponent-counters'),
      }),
    figure: clash,
    tone: 'Water',
  },
  feeding: {
    text: () => t('puzzles.lesson.feeding.text', { gain: effectsOf('teammate-feeds') }),
    figure: hearts,
    tone: 'Wood',
  },
  quarrel: {
    text: () => t('puzzles.lesson.quarrel.text', { loss: effectsOf('teammate-counters') }),
    figure: snail,
    tone: 'Fire',
  },
  environment: {
    text: () =>
      t('puzzles.lesson.environment.text', {
        gain: effectsOf('environment-feeds'),
        loss: effectsOf('environment-counters'),
      }),
    figure: peaks,
    tone: 'Earth',
  },
  clock: {
    text: () => t('puzzles.lesson.clock.text', { ticks: TICKS_PER_MINUTE }),
    figure: hourglass,
    tone: 'Metal',
  },
  mastery: {
    text: () => t('puzzles.lesson.mastery.text'),
    figure: laurels,
    tone: 'Water',
  },
};
