import type { AchievementRule } from '../../../progress/achievements.ts';
import { whyUnranked } from '../../../runs/bests.ts';
import { distinct, peakOf } from '../../../shared/lists.ts';
import { DICE, KINDS } from '../rules.ts';
import { LEVELS, type Level } from './game.ts';
import type { ListedDice } from './run.ts';

type Games = readonly ListedDice[];

/** One player could play both sides, so only games against the NPC count. */
function against(levels: readonly Level[], games: Games): Games {
  return games.filter(
    ({ run: { setup } }) => 'level' in setup.rival && levels.includes(setup.rival.level),
  );
}

function winsIn(games: Games): ListedDice['summary']['wins'] {
  return against(LEVELS, games).flatMap(({ summary }) => summary.wins);
}

/** Of games that have ended, since a hint could still be taken in another. */
function longestUnaided(levels: readonly Level[], games: Games): number {
  const unaided = against(levels, games).filter(
    ({ run, outcome }) => outcome !== null && whyUnranked(run) === null,
  );
  return peakOf(unaided, ({ summary }) => summary.longest.streak);
}

export const DICE_ACHIEVEMENTS = [
  { id: 'beginners-luck', goal: 1, count: (games) => winsIn(games).length },
  { id: 'hot-hand', goal: 5, count: (games) => longestUnaided(LEVELS, games) },
  { id: 'outrolled', goal: 2, count: (games) => longestUnaided(['perfect'], games) },
  {
    id: 'full-house',
    goal: KINDS.length,
    count: (games) => distinct(winsIn(games).map(({ kind }) => kind)).length,
  },
  {
    id: 'last-pip',
    goal: 1,
    count: (games) => winsIn(games).filter(({ hitPoints }) => hitPoints === 1).length,
  },
  {
    id: 'inferno',
    goal: DICE.faces + DICE.hellfireDamage,
    count: (games) => peakOf(against(LEVELS, games), ({ summary }) => summary.hardestTurn),
  },
] as const satisfies readonly AchievementRule<Games>[];

export type DiceAchievement = (typeof DICE_ACHIEVEMENTS)[number]['id'];
