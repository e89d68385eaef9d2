import type { Hero } from '../../../battle/hero.ts';
import { isRule, type Rule } from './attempt.ts';
import type { Recipe } from './puzzle.ts';

/** The rosters that ship with the game, which no player can edit. */
export type BundledRosters = Readonly<Record<'stock' | 'fiveHouses', readonly Hero[]>>;

/** The ladder's chapters, in the order in which they are taught. */
export const TOPICS = [
  'order',
  'sacrifice',
  'speed',
  'defense',
  'counter',
  'feeding',
  'quarrel',
  'environment',
  'clock',
  'mastery',
] as const;
export type Topic = (typeof TOPICS)[number];

type Deal = readonly [seed: number, poolSize: number, mostSolutions: number];

/** Each seed is one whose puzzle turns on its chapter's rule, and on none that comes later. */
const CHAPTERS: Record<Topic, { roster: keyof BundledRosters; deals: readonly Deal[] }> = {
  order: {
    roster: 'stock',
    deals: [
      [29, 3, 4],
      [2, 3, 2],
      [24, 4, 4],
    ],
  },
  sacrifice: {
    roster: 'stock',
    deals: [
      [5, 3, 2],
      [68, 3, 1],
      [1, 4, 2],
    ],
  },
  speed: {
    roster: 'stock',
    deals: [
      [8, 3, 1],
      [719, 4, 2],
      [384, 4, 1],
    ],
  },
  defense: {
    roster: 'fiveHouses',
    deals: [
      [467, 3, 1],
      [414, 4, 2],
      [287, 4, 1],
    ],
  },
  counter: {
    roster: 'fiveHouses',
    deals: [
      [559, 3, 1],
      [63, 4, 2],
      [42, 4, 1],
    ],
  },
  feeding: {
    roster: 'fiveHouses',
    deals: [
      [143, 4, 2],
      [304, 4, 1],
      [63, 5, 1],
    ],
  },
  quarrel: {
    roster: 'fiveHouses',
    deals: [
      [633, 4, 2],
      [19, 4, 1],
      [65, 5, 1],
    ],
  },
  environment: {
    roster: 'fiveHouses',
    deals: [
      [1, 4, 1],
      [2, 5, 1],
      [1, 6, 1],
    ],
  },
  clock: {
    roster: 'stock',
    deals: [
      [4, 4, 2],
      [14, 4, 1],
      [62, 5, 2],
    ],
  },
  mastery: {
    roster: 'fiveHouses',
    deals: [
      [1, 6, 2],
      [2, 6, 1],
      [9, 7, 1],
    ],
  },
};

export interface Rung {
  /** Such as "speed-2". */
  readonly id: string;
  readonly topic: Topic;
  /** The rule to take away, to show what it does. Not every chapter has one. */
  readonly rule: Rule | undefined;
  readonly roster: keyof BundledRosters;
  readonly recipe: Recipe;
}

export const LADDER: readonly Rung[] = TOPICS.flatMap((topic) =>
  CHAPTERS[topic].deals.map(([seed, poolSize, mostSolutions], step) => ({
    id: `${topic}-${step + 1}`,
    topic,
    rule: isRule(topic) ? topic : undefined,
    roster: CHAPTERS[topic].roster,
    recipe: { seed: `${topic}-${seed}`, poolSize, mostSolutions },
  })),
);

export function rungsOf(topic: Topic): Rung[] {
  return LADDER.filter((rung) => rung.topic === topic);
}
