import star from 'game-icon:round-star';
import type { Grade } from '../../core/shared/grades.ts';
import { GLYPHS } from '../ui/glyphs.ts';

/** The signs are those of chess notation, so that grades differ by more than color. */
export const GRADE_ART: Readonly<Record<Grade, { color: string; icon?: string; sign?: string }>> = {
  Best: { color: '#7fe3c9', icon: star },
  Good: { color: 'var(--good)', icon: GLYPHS.check },
  Inaccuracy: { color: '#f5d55f', sign: '?!' },
  Mistake: { color: '#ffab5c', sign: '?' },
  Blunder: { color: '#ff8674', sign: '??' },
};
