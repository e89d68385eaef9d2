import campfire from 'game-icon:campfire';
import samuraiHelmet from 'game-icon:samurai-helmet';
import type { ListedSurvival } from '../../../core/games/survival/run.ts';
import { CHARACTER_IDS, PLACE_IDS, PRIZES } from '../../../core/games/survival/tables.ts';
import { dailyRun } from '../../runs/daily.ts';
import type { GameEntry } from '../../shell/game-entry.ts';
import { grove } from '../../ui/scenery/plants.ts';
import { t } from '../../ui/text.ts';

const name = (): string => t('modes.survival');
const tab = { id: 'survival', label: name };

export const SURVIVAL_ENTRY: GameEntry = {
  id: 'survival',
  name,
  music: {
    scale: [-5, -3, 0, 2, 5, 7, 9, 14],
    roots: [-12, -19, -17, -19],
    beat: 0.68,
    density: 0.4,
    drumBeats: [0],
  },
  screen: () => import('./SurvivalScreen.svelte'),
  card: {
    pitch: () => t('modes.survival.pitch'),
    facts: () =>
      t('modes.survival.facts', { characters: CHARACTER_IDS.length, places: PLACE_IDS.length }),
    // prettier-ignore
    picture: () => ({
      sky: ['#4f9468', '#0f2a20'], land: '#0f261c', orb: { cx: 150, cy: 108, r: 80, fill: '#a9c48c' },
      skyline: grove([0, 212, 70, 6], 5, 160) + grove([232, 212, 68, 6], 6, 156),
      cast: [{ path: samuraiHelmet, color: '#e6b45c', x: 64, y: 34, size: 172 }],
    }),
  },
  async describeRun({ run, summary: { days, prizes } }: ListedSurvival) {
    const { CHARACTER_ART } = await import('./art.ts');
    const { character } = run.setup;
    return {
      figure: CHARACTER_ART[character].figure,
      title: () => t('modes.survival.run'),
      text: () => t('modes.survival.standing', { character, days, prizes, all: PRIZES.length }),
    };
  },
  daily: dailyRun('survival', {
    figure: campfire,
    color: 'var(--wood)',
    name,
    label: () => t('modes.survival.daily'),
  }),
  seeded: {
    describeSetup: ({ character }: ListedSurvival['run']['setup']) =>
      t(`survival.character.${character}`),
    describeScore: ({ summary: { days, prizes } }: ListedSurvival) =>
      t('sharing.daily.survival', { days, prizes, all: PRIZES.length }),
  },
  history: [{ ...tab, icon: samuraiHelmet, load: () => import('./SurvivalHistory.svelte') }],
  chapters: [{ ...tab, icon: campfire, load: () => import('./SurvivalChapter.svelte') }],
  records: { figure: campfire, tell: (topic) => t(`records.survival.${topic}`) },
  achievements: () => import('./achievements.ts'),
};
