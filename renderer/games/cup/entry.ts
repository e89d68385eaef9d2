import trophy from 'game-icon:trophy-cup';
import type { ListedCup } from '../../../core/games/cup/run.ts';
import type { GameEntry } from '../../shell/game-entry.ts';
import { t } from '../../ui/text.ts';

const name = (): string => t('cup.name');
const tab = { id: 'cup', label: name, icon: trophy };

export const CUP_ENTRY: GameEntry = {
  id: 'cup',
  name,
  music: {
    scale: [-5, -3, 0, 2, 4, 7, 9, 12],
    roots: [-12, -7, -12, -5],
    beat: 0.32,
    density: 0.65,
    drumBeats: [0, 2, 4, 6],
  },
  screen: () => import('./CupScreen.svelte'),
  describeRun: ({ summary: { setup, verdicts } }: ListedCup) =>
    Promise.resolve({
      figure: trophy,
      title: name,
      text: () => t('cup.resume', { entrants: setup.entrants.length, match: verdicts.length + 1 }),
    }),
  history: [{ ...tab, load: () => import('./CupHistory.svelte') }],
  chapters: [{ ...tab, load: () => import('./CupChapter.svelte') }],
  achievements: () => import('./achievements.ts'),
};
