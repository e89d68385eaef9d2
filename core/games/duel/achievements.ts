import type { AchievementRule } from '../../progress/achievements.ts';
import { distinct, peakOf, sum } from '../../shared/lists.ts';
import type { Kind } from './rules.ts';
import type { ListedDuel } from './run.ts';
import { isDefault } from './settings.ts';

type Games = readonly ListedDuel[];

function countFights(games: Games): number {
  return sum(games.map(({ summary }) => summary.fights));
}

function fair(games: Games): Games {
  return games.filter(({ run }) => isDefault(run.setup.settings));
}

function winsIn(games: Games): (readonly [Kind, Kind])[] {
  return games.flatMap(({ summary }) => summary.wins);
}

export const DUEL_ACHIEVEMENTS = [
  { id: 'gauntlet', goal: 1, count: countFights },
  { id: 'ringmaster', goal: 50, count: countFights },
  {
    id: 'last-one-standing',
    goal: 3,
    count: (games) => peakOf(fair(games), ({ summary }) => summary.longest?.streak ?? 0),
  },
  {
    id: 'menagerie',
    goal: 4,
    count: (games) => distinct(winsIn(games).map(([winner]) => winner.replace('+wand', ''))).length,
  },
  {
    id: 'against-the-odds',
    goal: 1,
    count: (games) =>
      winsIn(fair(games)).filter(
        ([winner, fallen]) => ['dwarf', 'demon'].includes(winner) && fallen === 'elf',
      ).length,
  },
] as const satisfies readonly AchievementRule<Games>[];

export type DuelAchievement = (typeof DUEL_ACHIEVEMENTS)[number]['id'];
