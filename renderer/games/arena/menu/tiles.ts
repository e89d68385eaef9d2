import barbute from 'game-icon:barbute';
import blindfold from 'game-icon:blindfold';
import cardPick from 'game-icon:card-pick';
import king from 'game-icon:chess-king';
import pagoda from 'game-icon:pagoda';
import dice from 'game-icon:rolling-dices';
import helmet from 'game-icon:spartan-helmet';
import spy from 'game-icon:spy';
import two from 'game-icon:sword-clash';
import type { Element } from '../../../../core/battle/elements.ts';
import { MINUTES } from '../../../../core/battle/match.ts';
import { formatCount } from '../../../../core/shared/numbers.ts';
import type { Choices } from './choices.svelte.ts';

export interface Tile<Value> {
  readonly value: Value;
  readonly label: string;
  readonly text: string;
  readonly figure: string;
  /** Whose colors it wears. Without one, it is gold. */
  readonly tone?: Element;
}

export const OPPONENTS: readonly Tile<Choices['opponent']>[] = [
  {
    value: 'random',
    label: 'Random',
    text: 'The NPC picks any three.',
    figure: dice,
    tone: 'Wood',
  },
  {
    value: 'veteran',
    label: 'Veteran',
    text: 'Knows which teams are strong.',
    figure: helmet,
    tone: 'Metal',
  },
  {
    value: 'master',
    label: 'Master',
    text: 'No team beats it in the long run.',
    figure: king,
    tone: 'Earth',
  },
  {
    value: 'rival',
    label: 'Rival',
    text: 'Learns your habits, and counters them.',
    figure: spy,
    tone: 'Fire',
  },
  {
    value: 'player',
    label: 'Two players',
    text: 'Take turns at this computer.',
    figure: two,
    tone: 'Water',
  },
];

export const FORMATS: readonly Tile<Choices['format']>[] = [
  {
    value: 'secret',
    label: 'Secret pick',
    text: 'Each side picks three, unseen.',
    figure: blindfold,
  },
  {
    value: 'draft',
    label: 'Draft',
    text: 'Ban, then pick in turn, in the open.',
    figure: cardPick,
  },
];

export const LIMITS = MINUTES.map((value) => ({ value, label: formatCount(value, 'minute') }));

export function rosterTiles(counts: Record<Choices['roster'], number>): Tile<Choices['roster']>[] {
  const heroes = (count: number): string => formatCount(count, 'hero', 'heroes');
  return [
    {
      value: 'own',
      label: 'Your heroes',
      text: `${heroes(counts.own)} in your list.`,
      figure: barbute,
    },
    {
      value: 'five-houses',
      label: 'Five Houses',
      text: `${heroes(counts['five-houses'])}, all worth fielding.`,
      figure: pagoda,
    },
  ];
}
