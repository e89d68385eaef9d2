import banner from 'game-icon:flying-flag';
import type { CampaignShape, ListedCampaign } from '../../../core/games/campaign/run.ts';
import { dailyRun } from '../../runs/daily.ts';
import { request } from '../../shell/bridge.ts';
import type { GameEntry } from '../../shell/game-entry.ts';
import { formatWhole } from '../../ui/format.ts';
import { t } from '../../ui/text.ts';

const name = (): string => t('campaign.name');
const tab = { id: 'campaign', label: name, icon: banner };

export const CAMPAIGN_ENTRY: GameEntry = {
  id: 'campaign',
  name,
  // A march in the Dorian mode.
  music: {
    scale: [-5, -3, -2, 0, 2, 3, 7, 9, 12],
    roots: [-12, -14, -19, -17, -12, -9, -14, -17],
    beat: 0.46,
    density: 0.68,
    drumBeats: [0, 2, 4, 5, 6],
  },
  screen: () => import('./CampaignScreen.svelte'),
  offer: { figure: banner, title: name, text: () => t('campaign.pitch') },
  daily: dailyRun('campaign', {
    figure: banner,
    color: 'var(--fire)',
    name,
    label: () => t('modes.campaign.daily'),
  }),
  progress: {
    figure: banner,
    name: () => t('modes.campaign.level'),
    async read() {
      const standing = await request('runs:standing', { game: 'campaign' });
      const { level } = standing.progress as CampaignShape['progress'];
      return { value: () => formatWhole(level) };
    },
  },
  describeRun: ({ summary: { level, house, lives } }: ListedCampaign) =>
    Promise.resolve({
      figure: banner,
      title: () => t('campaign.run', { level }),
      text: () => t('campaign.standing', { land: t(`campaign-terms.land.${house}`), lives }),
    }),
  seeded: {
    describeSetup: ({ level }: ListedCampaign['run']['setup']) =>
      t('sharing.seed.level', { level }),
    describeScore: ({ summary: { score } }: ListedCampaign) =>
      t('sharing.daily.campaign', { score }),
  },
  history: [{ ...tab, load: () => import('./history/CampaignHistory.svelte') }],
  chapters: [{ ...tab, load: () => import('./CampaignChapter.svelte') }],
  records: { figure: banner, tell: (topic) => t(`records.campaign.${topic}`) },
  achievements: () => import('./achievements.ts'),
};
