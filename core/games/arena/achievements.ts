import { ELEMENTS } from '../../battle/elements.ts';
import type { MatchSummary } from '../../history/summary.ts';
import {
  achievementsOf,
  type Achievement,
  type AchievementRule,
} from '../../progress/achievements.ts';
import {
  buildLadder,
  isWin,
  longestStreak,
  opponentOf,
  peakRating,
  type Appearance,
} from '../../progress/ladder.ts';
import { FIRST_RATING } from '../../progress/rating.ts';
import { distinct } from '../../shared/lists.ts';
import { nameKey } from '../../shared/names.ts';
import { NPC_NAMES } from './players.ts';

/** One player's matches, oldest first. */
interface Career {
  readonly matches: readonly Appearance[];
  readonly wins: readonly Appearance[];
  readonly climb: number;
}

const STAR_CLIMB = 200;

const SKILLED_NPCS = [NPC_NAMES.veteran, NPC_NAMES.master, NPC_NAMES.rival];

function heroesOfWins({ wins }: Career): number {
  const names = new Set<string>();
  for (const { match, side } of wins) for (const name of match.heroes[side]) names.add(name);
  return distinct([...names].map(nameKey)).length;
}

function beaten({ wins }: Career): string[] {
  return distinct(wins.map(opponentOf));
}

const RULES = [
  { id: 'first-blood', goal: 1, count: ({ wins }) => wins.length },
  { id: 'conqueror', goal: 50, count: ({ wins }) => wins.length },
  { id: 'unstoppable', goal: 5, count: ({ matches }) => longestStreak(matches) },
  {
    id: 'flawless',
    goal: 1,
    count: ({ wins }) => wins.filter(({ match }) => match.flawless).length,
  },
  {
    id: 'five-skies',
    goal: ELEMENTS.length,
    count: ({ wins }) =>
      distinct(wins.map(({ match }) => match.environment)).filter(Boolean).length,
  },
  { id: 'talent-scout', goal: 10, count: heroesOfWins },
  {
    id: 'strategist',
    goal: 3,
    count: ({ wins }) => wins.filter(({ match }) => match.drafted).length,
  },
  {
    id: 'bragging-rights',
    goal: 1,
    count: (career) =>
      beaten(career).filter((name) => !Object.values(NPC_NAMES).includes(name)).length,
  },
  {
    id: 'giant-slayer',
    goal: SKILLED_NPCS.length,
    count: (career) => beaten(career).filter((name) => SKILLED_NPCS.includes(name)).length,
  },
  { id: 'rising-star', goal: STAR_CLIMB, count: ({ climb }) => climb },
] as const satisfies readonly AchievementRule<Career>[];

export type ArenaAchievement = (typeof RULES)[number]['id'];

function climbIn(matches: readonly Appearance[]): number {
  return Math.round(peakRating(matches)) - FIRST_RATING;
}

/** When the log held no players' ids, the NPC's ratings moved too. What was earned then is kept. */
function roseUnderOldRatings(newestFirst: readonly MatchSummary[], player: string): boolean {
  const old = newestFirst.filter(({ playerIds }) => !playerIds);
  return climbIn(buildLadder(old, player, new Map()).appearances) >= STAR_CLIMB;
}

export function arenaAchievements(
  newestFirst: readonly MatchSummary[],
  player: string,
): Achievement[] {
  const matches = buildLadder(newestFirst, player).appearances;
  const now = climbIn(matches);
  const climb = now < STAR_CLIMB && roseUnderOldRatings(newestFirst, player) ? STAR_CLIMB : now;
  return achievementsOf<Career>(RULES, { matches, wins: matches.filter(isWin), climb });
}
