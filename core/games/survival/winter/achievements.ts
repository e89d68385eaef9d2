import type { AchievementRule } from '../../../progress/achievements.ts';
import { whyUnranked } from '../../../runs/bests.ts';
import { distinct } from '../../../shared/lists.ts';
import { won } from '../achievements.ts';
import { LEVELS } from './levels.ts';
import { ALL_BREEDS } from './monsters.ts';
import type { ListedWinter } from './run.ts';

type Runs = readonly ListedWinter[];

export const EARLY_DAYS = 3;

function spared({ run, summary }: ListedWinter): number {
  return run.setup.lastDay - summary.days;
}

export const WINTER_ACHIEVEMENTS = [
  { id: 'first-snow', goal: 1, count: (runs) => won(runs).length },
  {
    id: 'midwinter',
    goal: LEVELS.length,
    count: (runs) => distinct(won(runs).map(({ run }) => run.setup.level)).length,
  },
  {
    id: 'last-light',
    goal: 1,
    count: (runs) => won(runs).filter((one) => spared(one) === 0).length,
  },
  {
    id: 'ahead-of-the-snow',
    goal: 1,
    count: (runs) =>
      won(runs).filter((one) => spared(one) >= EARLY_DAYS && !whyUnranked(one.run)).length,
  },
  {
    id: 'bestiary',
    goal: ALL_BREEDS.length,
    count: (runs) =>
      ALL_BREEDS.filter(({ monster }) =>
        runs.some(({ summary }) => summary.slain.includes(monster)),
      ).length,
  },
  {
    id: 'cold-morning',
    goal: 1,
    count: (runs) => won(runs).filter(({ run }) => run.origin === 'daily').length,
  },
] as const satisfies readonly AchievementRule<Runs>[];

export type WinterAchievement = (typeof WINTER_ACHIEVEMENTS)[number]['id'];
