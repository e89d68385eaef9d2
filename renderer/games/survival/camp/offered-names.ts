import type { CharacterId } from '../../../../core/games/survival/tables.ts';

/** Proper names, which no language changes. */
export const OFFERED_NAMES: Readonly<Record<CharacterId, string>> = {
  samurai: 'Kenji',
  archer: 'Rowan',
  paladin: 'Isolde',
};
