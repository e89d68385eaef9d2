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
import type { Rule } from '../../../../core/games/arena/puzzles/attempt.ts';
import type { Topic } from '../../../../core/games/arena/puzzles/ladder.ts';
import { formatMultiplier } from '../../../ui/hero/stat-text.ts';

interface Lesson {
  readonly title: string;
  readonly text: string;
  readonly figure: string;
  /** Whose colors it wears. */
  readonly tone: Element;
}

function effectOf(relation: Relation): string {
  return EFFECTS[relation].map((one) => `${one.stat} ${formatMultiplier(one)}`).join(' and ');
}

export const LESSONS: Readonly<Record<Topic, Lesson>> = {
  order: {
    title: 'Pair by pair',
    text: 'First fights first, second fights second, third fights third. A survivor does not fight again, so the order decides who meets whom.',
    figure: swords,
    tone: 'Wood',
  },
  sacrifice: {
    title: 'The sacrifice',
    text: 'The side with more survivors wins, so two pairs are enough. Give one up, and save your best heroes for the others.',
    figure: sacrifice,
    tone: 'Fire',
  },
  speed: {
    title: 'Speed',
    text: 'Speed is the ticks between two blows, so lower is faster. Both heroes strike as a pair opens. Many light blows can beat a few heavy ones.',
    figure: wingfoot,
    tone: 'Earth',
  },
  defense: {
    title: 'Defense',
    text: 'Each blow deals attack less defense. Armor blunts quick, light blows the most, and heavy ones the least.',
    figure: shield,
    tone: 'Metal',
  },
  counter: {
    title: 'Counters',
    text: `A hero that counters its opponent gets ${effectOf('counters-opponent')}, and the opponent gets ${effectOf('opponent-counters')}.`,
    figure: clash,
    tone: 'Water',
  },
  feeding: {
    title: 'Feeding',
    text: `A hero gets ${effectOf('teammate-feeds')} for each teammate that feeds it, even one that falls.`,
    figure: hearts,
    tone: 'Wood',
  },
  quarrel: {
    title: 'Quarrels',
    text: `A hero is slowed, ${effectOf('teammate-counters')}, by each teammate that counters it. Look for the enemy that is.`,
    figure: snail,
    tone: 'Fire',
  },
  environment: {
    title: 'Environments',
    text: `An environment that feeds a hero gives it ${effectOf('environment-feeds')}; one that counters it, ${effectOf('environment-counters')}. A narrow win may not survive all five.`,
    figure: peaks,
    tone: 'Earth',
  },
  clock: {
    title: 'The clock',
    text: `The three pairs share ${TICKS_PER_MINUTE} ticks. When they run out, whoever stands survives. Slow pairs leave no time for your last win.`,
    figure: hourglass,
    tone: 'Metal',
  },
  mastery: {
    title: 'Mastery',
    text: 'Speed, counters and feeding all count here.',
    figure: laurels,
    tone: 'Water',
  },
};

/** How to say that a rule is taken away. */
export const WITHOUT: Readonly<Record<Rule, string>> = {
  speed: 'If all were equally fast',
  defense: 'If nobody had defense',
  counter: 'Without counters between opponents',
  feeding: 'Without feeding between teammates',
  quarrel: 'If no teammate slowed another',
  environment: 'If the environment had no effect',
  clock: 'With time to finish every pair',
};
