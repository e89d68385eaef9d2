import infinity from 'game-icon:infinity';
import puzzle from 'game-icon:jigsaw-piece';
import star from 'game-icon:round-star';
import { request } from '../../../shell/bridge.ts';
import type { GameEntry } from '../../../shell/game-entry.ts';
import { formatWhole } from '../../../ui/format.ts';
import { t } from '../../../ui/text.ts';
import { ARENA_ENTRY } from '../entry.ts';

export const PUZZLES_ENTRY: GameEntry = {
  id: 'puzzles',
  name: () => t('puzzles.title'),
  music: ARENA_ENTRY.music,
  screen: () => import('./PuzzlesScreen.svelte'),
  daily: {
    figure: puzzle,
    color: 'var(--earth)',
    name: () => t('modes.daily-puzzle'),
    label: () => t('modes.daily-puzzle.play'),
    async read() {
      const { daily, today } = await request('puzzles:summary');
      const { streak, solvedToday } = daily;
      return {
        state: today,
        ...(streak > 0 && { text: () => t('modes.daily-puzzle.streak', { streak, solvedToday }) }),
      };
    },
  },
  progress: {
    figure: star,
    name: () => t('modes.puzzles.stars'),
    async read() {
      const { ladder, rating } = await request('puzzles:summary');
      return rating === undefined
        ? { value: () => formatWhole(ladder.stars) }
        : { value: () => String(rating), name: () => t('modes.puzzles.rating') };
    },
  },
  async resume() {
    const { unfinished: difficulty } = await request('puzzles:summary');
    if (difficulty === undefined) return undefined;
    return {
      figure: infinity,
      title: () => t('puzzles.endless.one'),
      text: () => t('puzzles.endless.place', { difficulty }),
      start: 'endless',
      // A puzzle's record holds no time, so it follows every run.
      epochMs: 0,
    };
  },
  history: [],
  chapters: [],
  records: { figure: puzzle, tell: (topic) => t(`records.puzzles.${topic}`) },
  achievements: () => import('./achievements.ts'),
};
