import blindfold from 'game-icon:blindfold';
import cardPick from 'game-icon:card-pick';
import king from 'game-icon:chess-king';
import dice from 'game-icon:rolling-dices';
import helmet from 'game-icon:spartan-helmet';
import spy from 'game-icon:spy';
import two from 'game-icon:sword-clash';
import type { Element } from '../../../../core/battle/elements.ts';
import { MINUTES, type Minutes } from '../../../../core/battle/match.ts';
import { iconOfRoster, nameOfRoster, shelf } from '../../../heroes/shelf.svelte.ts';
import { t } from '../../../ui/text.ts';
import type { Choices } from './choices.svelte.ts';

export interface Tile<Value> {
  readonly value: Value;
  readonly label: string;
  readonly text: string;
  readonly figure: string;
  /** Whose colors it wears. Without one, it is gold. */
  readonly tone?: Element;
}

export const OPPONENTS = [
  { value: 'random', figure: dice, tone: 'Wood' },
  { value: 'veteran', figure: helmet, tone: 'Metal' },
  { value: 'master', figure: king, tone: 'Earth' },
  { value: 'rival', figure: spy, tone: 'Fire' },
  { value: 'player', figure: two, tone: 'Water' },
] as const;

const FORMATS = [
  { value: 'secret', figure: blindfold },
  { value: 'draft', figure: cardPick },
] as const;

export function opponentTiles(): Tile<Choices['opponent']>[] {
  return OPPONENTS.map((tile) => ({
    ...tile,
    label: t(`arena.opponent.${tile.value}`),
    text: t(`arena.opponent.${tile.value}.text`),
  }));
}

export function formatTiles(): Tile<Choices['format']>[] {
  return FORMATS.map((tile) => ({
    ...tile,
    label: t(`arena.format.${tile.value}`),
    text: t(`arena.format.${tile.value}.text`),
  }));
}

export function rosterTiles(chosen: Choices['roster']): Tile<Choices['roster']>[] {
  return shelf.shortlist(chosen).map((roster) => {
    const { id, heroes } = roster;
    const kind = id === 'own' || id === 'five-houses' ? id : 'shelved';
    const text = t(`arena.roster.${kind}.text`, { count: heroes.length });
    return { value: id, label: nameOfRoster(roster), text, figure: iconOfRoster(roster) };
  });
}

export function limitOptions(): { value: Minutes; label: string }[] {
  return MINUTES.map((value) => ({ value, label: t('arena.minutes', { count: value }) }));
}
