import { levelNamed, NPC_LEVELS, NPC_NAMES } from '../../../core/games/arena/players.ts';
import { searchKey } from '../../../core/shared/names.ts';
import { bySide, type Sides } from '../../../core/shared/sides.ts';
import { t } from '../../ui/text.ts';

/** As wide as a name can be and leave room in a screen's header for the words around it. */
const HEADER_LETTERS = 12;
const LAST_WORD_LETTERS = 6;

/** The log keeps an NPC's name in English, and no player can take one. */
export function playerName(name: string): string {
  const level = levelNamed(name);
  return level ? t(`arena.npc.${level}`) : name;
}

/** What to search the log for: an NPC's shown name, or a word of it, stands for its name there. */
export function searchedName(typed: string, people: readonly string[]): string {
  const sought = searchKey(typed.trim());
  if (sought === '' || people.some((name) => searchKey(name).includes(sought))) return typed;
  const level = NPC_LEVELS.find((one) => {
    const shown = searchKey(t(`arena.npc.${one}`));
    return shown === sought || shown.split(' ').includes(sought);
  });
  return level ? NPC_NAMES[level] : typed;
}

export function playerNames(players: Sides<string>): Sides<string> {
  return bySide((side) => playerName(players[side]));
}

/** For a header, whose own ellipsis would take the verb or the score in place of the name. */
export function shortName(name: string): string {
  const isNpc = NPC_LEVELS.some((level) => t(`arena.npc.${level}`) === name);
  if (isNpc || name.length <= HEADER_LETTERS) return name;
  const all = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  if (all.length <= HEADER_LETTERS) return name;
  // In Vietnamese, the last word is the one that a person is called by.
  const lastWord = all.slice(all.lastIndexOf(' '));
  const end = all.includes(' ') && lastWord.length <= LAST_WORD_LETTERS + 1 ? lastWord : [];
  const start = all.slice(0, HEADER_LETTERS - 2 - end.length);
  return `${start.join('').trimEnd()}…${end.join('')}`;
}
