import { CHARACTER_IDS, PLACE_IDS } from '../../core/games/survival/tables.ts';

export const MODES = ['arena', 'duel', 'survival'] as const;
export type Mode = (typeof MODES)[number];

export const MODE_TEXTS: Readonly<Record<Mode, { name: string; pitch: string; facts: string }>> = {
  arena: {
    name: 'Arena',
    pitch: 'Three heroes a side, five elements, one shared clock.',
    facts: '1 or 2 players · Draft · Puzzles',
  },
  duel: {
    name: 'Duel',
    pitch: 'Wizard, Elf, Dwarf or Demon. Two fight, the winner stays on.',
    facts: 'Streaks · exact odds',
  },
  survival: {
    name: 'Survival',
    pitch: 'Bring home food, firewood and water in the fewest days.',
    facts: `${CHARACTER_IDS.length} characters · ${PLACE_IDS.length} places`,
  },
};
