import crossedSwords from 'game-icon:crossed-swords';
import devilMask from 'game-icon:devil-mask';
import wizardFace from 'game-icon:wizard-face';
import type { ListedDuel } from '../../../core/games/duel/run.ts';
import type { GameEntry } from '../../shell/game-entry.ts';
import { cardSkyline } from '../../ui/scenery/landforms.ts';
import { t } from '../../ui/text.ts';

const name = (): string => t('modes.duel');
const tab = { id: 'duel', label: name, icon: wizardFace };

export const DUEL_ENTRY: GameEntry = {
  id: 'duel',
  name,
  music: {
    scale: [-5, -4, 0, 1, 5, 7, 8, 12],
    roots: [-12, -19, -12, -16],
    beat: 0.42,
    density: 0.45,
    drumBeats: [0, 1],
  },
  screen: () => import('./DuelScreen.svelte'),
  card: {
    pitch: () => t('modes.duel.pitch'),
    facts: () => t('modes.duel.facts'),
    // prettier-ignore
    picture: () => ({
      sky: ['#8a62a6', '#1d1238'], land: '#33205a', orb: { cx: 150, cy: 52, r: 33, fill: '#d9c9ec' },
      skyline: cardSkyline([20, 100, 134], [150, 190, 54], [280, 100, 126]),
      cast: [
        { path: crossedSwords, color: 'var(--gold)', x: 125, y: 27, size: 50 },
        { path: wizardFace, color: '#93a8ff', x: 14, y: 70, size: 136 },
        { path: devilMask, color: 'var(--fire)', x: 152, y: 70, size: 134 },
      ],
    }),
  },
  async describeRun({ summary: { standing } }: ListedDuel) {
    if (!standing) return undefined;
    const { LOOKS } = await import('./looks.ts');
    const { champion, streak } = standing;
    return {
      figure: LOOKS[champion.kind].figure,
      title: () => t('modes.duel.streak'),
      text: () => t('modes.duel.standing', { name: champion.name, streak }),
    };
  },
  history: [{ ...tab, load: () => import('./DuelHistory.svelte') }],
  chapters: [{ ...tab, load: () => import('./DuelChapter.svelte') }],
  records: { figure: wizardFace, tell: (topic) => t(`records.duel.${topic}`) },
  achievements: () => import('./achievements.ts'),
};
