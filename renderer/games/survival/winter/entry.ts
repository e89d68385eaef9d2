import snowflake from 'game-icon:snowflake-1';
import { PRIZES } from '../../../../core/games/survival/tables.ts';
import type { ListedWinter } from '../../../../core/games/survival/winter/run.ts';
import { dailyRun } from '../../../runs/daily.ts';
import type { GameEntry } from '../../../shell/game-entry.ts';
import { t } from '../../../ui/text.ts';

const name = (): string => t('winter.name');
const tab = { id: 'winter', label: name, icon: snowflake };

export const WINTER_ENTRY: GameEntry = {
  id: 'winter',
  name,
  music: {
    scale: [0, 2, 3, 7, 8, 12, 14, 19],
    roots: [-12, -16, -21, -17],
    beat: 0.82,
    density: 0.32,
    drumBeats: [0],
  },
  screen: () => import('./WinterScreen.svelte'),
  describeRun({ run: { setup }, summary: { days, prizes } }: ListedWinter) {
    const standing = { level: setup.level, days: setup.lastDay - days, prizes, all: PRIZES.length };
    return Promise.resolve({
      figure: snowflake,
      title: () => t('winter.run'),
      text: () => t('winter.standing', standing),
    });
  },
  daily: dailyRun('winter', {
    figure: snowflake,
    color: 'var(--water)',
    name,
    label: () => t('modes.winter.daily'),
  }),
  seeded: {
    describeSetup: ({ character, level }: ListedWinter['run']['setup']) =>
      t('sharing.seed.winter', { character: t(`survival.character.${character}`), level }),
    describeScore: ({ summary: { days, prizes } }: ListedWinter) =>
      t('sharing.daily.survival', { days, prizes, all: PRIZES.length }),
  },
  history: [{ ...tab, load: () => import('./WinterHistory.svelte') }],
  chapters: [{ ...tab, load: () => import('./WinterChapter.svelte') }],
  records: { figure: snowflake, tell: (topic) => t(`records.winter.${topic}`) },
  achievements: () => import('./achievements.ts'),
};
