import banner from 'game-icon:flying-flag';
import type { ListedCampaign } from '../../../core/games/campaign/run.ts';
import type { GameEntry } from '../../shell/game-entry.ts';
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
  offer: () =>
    Promise.resolve({
      figure: banner,
      title: name,
      label: name,
      text: () => t('campaign.pitch'),
      start: undefined,
    }),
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
  achievements: () => import('./achievements.ts'),
};
