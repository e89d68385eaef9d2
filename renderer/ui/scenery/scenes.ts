import type { Element } from '../../../core/arena/elements.ts';

export type Scene =
  | Element
  | 'home'
  | 'menu'
  | 'duel'
  | 'safe-house'
  | 'cave'
  | 'forest'
  | 'river'
  | 'tool-store'
  | 'mine';
