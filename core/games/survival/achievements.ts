import type { AchievementRule } from '../../progress/achievements.ts';
import { whyUnranked } from '../../runs/bests.ts';
import { distinct, sum } from '../../shared/lists.ts';
import type { ListedSurvival } from './run.ts';
import { CHARACTER_IDS } from './tables.ts';

type Runs = readonly ListedSurvival[];

export const SWIFT_DAYS = 5;

export function won<Listed extends ListedSurvival>(runs: readonly Listed[]): Listed[] {
  return runs.filter(({ outcome }) => outcome === 'won');
}

export const SURVIVAL_ACHIEVEMENTS = [
  { id: 'homecoming', goal: 1, count: (runs) => won(runs).length },
  {
    id: 'three-paths',
    goal: CHARACTER_IDS.length,
    count: (runs) => distinct(won(runs).map(({ run }) => run.setup.character)).length,
  },
  {
    id: 'swift-return',
    goal: 1,
    count: (runs) =>
      won(runs).filter(({ run, summary }) => summary.days <= SWIFT_DAYS && !whyUnranked(run))
        .length,
  },
  {
    id: 'monster-hunter',
    goal: 50,
    count: (runs) => sum(runs.map(({ summary }) => summary.kills)),
  },
  { id: 'prospector', goal: 1, count: (runs) => sum(runs.map(({ summary }) => summary.finds)) },
  {
    id: 'daily-bread',
    goal: 1,
    count: (runs) => won(runs).filter(({ run }) => run.origin === 'daily').length,
  },
] as const satisfies readonly AchievementRule<Runs>[];

export type SurvivalAchievement = (typeof SURVIVAL_ACHIEVEMENTS)[number]['id'];
