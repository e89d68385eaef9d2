import { NPC_LEVELS, NPC_NAMES } from '../../../core/games/arena/players.ts';
import { bySide, type Sides } from '../../../core/shared/sides.ts';
import { t } from '../../ui/text.ts';

/** As wide as a name can be and leave room in a screen's header for the words around it. */
const HEADER_LETTERS = 12;

/** The log keeps an NPC's name in English, and no player can take one. */
export function playerName(name: string): string {
  const level = NPC_LEVELS.find((one) => NPC_NAMES[one] === name);
  return level ? t(`arena.npc.${level}`) : name;
}

export function playerNames(players: Sides<string>): Sides<string> {
  return bySide((side) => playerName(players[side]));
}

/** For a header, whose own ellipsis would take the verb or the score in place of the name. */
export function shortName(name: string): string {
  if (name.length <= HEADER_LETTERS) return name;
  const all = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  return all.length <= HEADER_LETTERS ? name : `${all.slice(0, HEADER_LETTERS - 2).join('')}…`;
}
