import type { GameEntry } from '../../../shell/game-entry.ts';
import { t } from '../../../ui/text.ts';
import { ARENA_ENTRY } from '../entry.ts';

export const PUZZLES_ENTRY: GameEntry = {
  id: 'puzzles',
  name: () => t('puzzles.title'),
  music: ARENA_ENTRY.music,
  screen: () => import('./PuzzlesScreen.svelte'),
  history: [],
  chapters: [],
  achievements: () => import('./achievements.ts'),
};
