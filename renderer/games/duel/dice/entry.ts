import dice from 'game-icon:rolling-dices';
import type { ListedDice } from '../../../../core/games/duel/dice/run.ts';
import type { GameEntry } from '../../../shell/game-entry.ts';
import { t } from '../../../ui/text.ts';
import { DUEL_ENTRY } from '../entry.ts';

const name = (): string => t('dice.name');
const tab = { id: 'dice', label: name, icon: dice };

export const DICE_ENTRY: GameEntry = {
  id: 'dice',
  name,
  music: DUEL_ENTRY.music,
  screen: () => import('./DiceScreen.svelte'),
  host: () => import('./hosted/host.ts'),
  describeRun: ({ summary: { standing } }: ListedDice) =>
    Promise.resolve({
      figure: dice,
      title: name,
      text: () => t('dice.standing', { name: standing.champion.name, streak: standing.streak }),
    }),
  history: [{ ...tab, load: () => import('./DiceHistory.svelte') }],
  chapters: [{ ...tab, load: () => import('./DiceChapter.svelte') }],
  records: { figure: dice, tell: (topic) => t(`records.dice.${topic}`) },
  achievements: () => import('./achievements.ts'),
};
