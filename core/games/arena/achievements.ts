import { ELEMENTS } from '../../battle/elements.ts';
import {
  achievementsOf,
  type Achievement,
  type AchievementRule,
} from '../../progress/achievements.ts';
import type { Career } from '../../progress/career.ts';
import { FIRST_RATING } from '../../progress/rating.ts';
import { distinct } from '../../shared/lists.ts';
import { nameKey } from '../../shared/names.ts';

const STAR_CLIMB = 200;

const SKILLED_NPCS = ['veteran', 'master', 'rival'] as const;

/** What was earned while the NPC's ratings still moved is kept. */
function climbIn({ peak, oldPeak }: Career): number {
  const climbTo = (rating: number): number => Math.round(rating) - FIRST_RATING;
  return climbTo(oldPeak) >= STAR_CLIMB ? STAR_CLIMB : climbTo(peak);
}

const RULES = [
  { id: 'first-blood', goal: 1, count: ({ wins }) => wins },
  { id: 'conqueror', goal: 50, count: ({ wins }) => wins },
  { id: 'unstoppable', goal: 5, count: ({ longestStreak }) => longestStreak },
  { id: 'flawless', goal: 1, count: ({ flawlessWins }) => flawlessWins },
  { id: 'five-skies', goal: ELEMENTS.length, count: ({ environmentsWon }) => environmentsWon.size },
  {
    id: 'talent-scout',
    goal: 10,
    count: ({ winningHeroes }) => distinct([...winningHeroes].map(nameKey)).length,
  },
  { id: 'strategist', goal: 3, count: ({ draftWins }) => draftWins },
  { id: 'bragging-rights', goal: 1, count: ({ winsOverPeople }) => winsOverPeople },
  {
    id: 'giant-slayer',
    goal: SKILLED_NPCS.length,
    count: ({ npcWins }) => SKILLED_NPCS.filter((level) => npcWins[level] > 0).length,
  },
  { id: 'rising-star', goal: STAR_CLIMB, count: climbIn },
] as const satisfies readonly AchievementRule<Career>[];

export type ArenaAchievement = (typeof RULES)[number]['id'];

export function arenaAchievements(career: Career): Achievement[] {
  return achievementsOf<Career>(RULES, career);
}
