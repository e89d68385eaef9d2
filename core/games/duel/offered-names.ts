import { itemAt } from '../../shared/lists.ts';
import { sameName } from '../../shared/names.ts';
import type { Kind } from './rules.ts';

const WIZARDS = [
  'Merlin',
  'Prospero',
  'Taliesin',
  'Orrin',
  'Zephyr',
  'Quill',
  'Alaric',
  'Thessaly',
];

const NAMES: Readonly<Record<Kind, readonly string[]>> = {
  wizard: WIZARDS,
  'wizard+wand': WIZARDS,
  elf: ['Sylvie', 'Titania', 'Rowan', 'Liriel', 'Fern', 'Aeris', 'Wren', 'Nimue'],
  dwarf: ['Brokk', 'Sindri', 'Alberich', 'Dagna', 'Regin', 'Flint', 'Hilda', 'Andvari'],
  demon: ['Azazel', 'Lilith', 'Moloch', 'Cinder', 'Belial', 'Vex', 'Mara', 'Brimstone'],
};

/** The first name for a kind that is not taken. Once all are, they come round with numbers. */
export function offerName(kind: Kind, taken: readonly string[]): string {
  const names = NAMES[kind];
  for (let index = 0; ; index++) {
    const round = Math.floor(index / names.length) + 1;
    const name = `${itemAt(names, index % names.length)}${round > 1 ? ` ${round}` : ''}`;
    if (!taken.some((other) => sameName(other, name))) return name;
  }
}
