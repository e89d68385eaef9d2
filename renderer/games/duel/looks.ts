import devilMask from 'game-icon:devil-mask';
import dwarfFace from 'game-icon:dwarf-face';
import wizardFace from 'game-icon:wizard-face';
import elfFace from 'game-icon:woman-elf-face';
import type { Entrant } from '../../../core/games/duel/creatures/summon.ts';
import type { Kind } from '../../../core/games/duel/rules.ts';
import type { Sides } from '../../../core/shared/sides.ts';
import type { StageFighter } from '../../fight/strikes.ts';

export type Look = Pick<StageFighter, 'figure' | 'shape' | 'color' | 'deep'>;

export const LOOKS: Readonly<Record<Kind, Look>> = {
  wizard: { figure: wizardFace, shape: 'circle', color: '#93a8ff', deep: '#1d2158' },
  'wizard+wand': { figure: wizardFace, shape: 'circle', color: '#cf9bff', deep: '#351858' },
  elf: { figure: elfFace, shape: 'diamond', color: 'var(--wood)', deep: 'var(--wood-deep)' },
  dwarf: { figure: dwarfFace, shape: 'square', color: 'var(--earth)', deep: 'var(--earth-deep)' },
  demon: { figure: devilMask, shape: 'drop', color: 'var(--fire)', deep: 'var(--fire-deep)' },
};

/** The second of two of a kind wears silver, so that they can be told apart. */
export function looksOf({ a, b }: Sides<Pick<Entrant, 'kind'>>): Sides<Look> {
  const silver = a.kind === b.kind ? { color: 'var(--metal)', deep: 'var(--metal-deep)' } : {};
  return { a: LOOKS[a.kind], b: { ...LOOKS[b.kind], ...silver } };
}
