import { fail, ok, type Result } from '../../shared/result.ts';

/** Each kind's own attribute. The engine, the odds and every text read these. */
export const ATTRIBUTES = {
  wizard: { stunPercent: 50, wandStunPercent: 90 },
  elf: { blowsPerTurn: 2 },
  dwarf: { doublePercent: 10 },
  demon: { hellfirePercent: 5, hellfireDamage: 50 },
} as const;

/** The Dice Duel's figures. A wizard's chance to stun is its attribute, above. */
export const DICE = {
  hitPoints: 20,
  faces: 6,
  leastDamage: 1,
  /** What the creature that loses the coin starts with. */
  headStart: { guard: 3, focus: 3 },
  meters: { wizard: 5, 'wizard+wand': 9, elf: 9, dwarf: 7, demon: 16 },
  hellfireDamage: 10,
  /** Hit points that a winner regains when it stays on. */
  regained: 10,
} as const;

/** What a player can pick: the four kinds, and the wizard again with a wand. */
export const KINDS = ['wizard', 'wizard+wand', 'elf', 'dwarf', 'demon'] as const;
export type Kind = (typeof KINDS)[number];

/** In English, for the console and for a creature's own text. */
export const KIND_NAMES: Readonly<Record<Kind, string>> = {
  wizard: 'Wizard',
  'wizard+wand': 'Wizard with wand',
  elf: 'Elf',
  dwarf: 'Dwarf',
  demon: 'Demon',
};

export function parseKind(text: string): Result<Kind> {
  const kind = KINDS.find((one) => one === text.trim().toLowerCase());
  return kind === undefined
    ? fail('duel-kind', { text: JSON.stringify(text), kinds: KINDS.join(', ') })
    : ok(kind);
}
