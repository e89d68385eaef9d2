import blindfold from 'game-icon:blindfold';
import cardPick from 'game-icon:card-pick';
import two from 'game-icon:sword-clash';
import type { Element } from '../../../../core/battle/elements.ts';
import { MINUTES, type Minutes } from '../../../../core/battle/match.ts';
import { NPC_LEVELS } from '../../../../core/games/arena/players.ts';
import { iconOfRoster, nameOfRoster, shelf } from '../../../heroes/shelf.svelte.ts';
import { NPC_EMBLEMS } from '../../../players/emblems.ts';
import { t } from '../../../ui/text.ts';
import type { Choices } from './choices.svelte.ts';

export interface Tile<Value> {
  readonly value: Value;
  readonly label: string;
  readonly text: string;
  readonly figure: string;
  /** Whose figure it is. Only a card shows it. */
  readonly caption?: string;
  /** Whose colors it wears. Without one, it is gold. */
  readonly tone?: Element;
}

const NPC_TONES = { random: 'Wood', veteran: 'Metal', master: 'Earth', rival: 'Fire' } as const;

const FORMATS = [
  { value: 'secret', figure: blindfold },
  { value: 'draft', figure: cardPick },
] as const;

export function opponentTiles(): Tile<Choices['opponent']>[] {
  const npcs = NPC_LEVELS.map((value) => ({
    value,
    figure: NPC_EMBLEMS[value].figure,
    tone: NPC_TONES[value],
    caption: t(`npcs.${value}.title`),
  }));
  return [...npcs, { value: 'player', figure: two, tone: 'Water' } as const].map((tile) => ({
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
