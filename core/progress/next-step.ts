import type { NpcLevel } from '../games/arena/players.ts';
import { LEVELS as DICE_LEVELS, type Level as DiceLevel } from '../games/duel/dice/game.ts';
import type { Outcome } from '../history/filter.ts';
import { itemAt } from '../shared/lists.ts';
import type { AchievementsByGame } from './achievements.ts';
import type { PlayerStanding } from './standing.ts';

/** In the order in which a player is sent to them. */
const LADDER = ['veteran', 'master', 'rival'] as const;
/** A streak of this many has outgrown a level of the Dice Duel. */
const OUTGROWN_STREAK = 2;

export type ArenaStep =
  (typeof LADDER)[number] | 'five-houses' | 'draft' | 'puzzles' | 'campaign' | 'cup';
export type RunStep = 'dice' | 'winter' | 'campaign';

/** The match that has just ended, as the signed-in player saw it. */
export interface PlayedMatch {
  /** Undefined between two players. */
  readonly level: NpcLevel | undefined;
  readonly outcome: Outcome;
  readonly drafted: boolean;
  readonly withFiveHouses: boolean;
  /** Whether its roster is large enough for a Draft. */
  readonly canDraft: boolean;
}

type Standing = Pick<PlayerStanding, 'npcWins' | 'loss' | 'draw'>;

function isUntried(game: string, achievements: AchievementsByGame): boolean {
  return !achievements[game]?.some(({ progress }) => progress > 0);
}

/** The level above the highest that has been beaten. */
function levelToBeat({ npcWins }: Standing): ArenaStep | undefined {
  return LADDER[LADDER.findLastIndex((level) => npcWins[level] > 0) + 1];
}

/**
 * One thing to try after a match, given the standing and the achievements that include it. A win
 * leads to something harder or new, and a setback to practice. With each like result the next of
 * the steps that fit has its turn, so that one that is declined does not nag.
 */
export function stepAfterMatch(
  { level, outcome, drafted, withFiveHouses, canDraft }: PlayedMatch,
  standing: Standing,
  achievements: AchievementsByGame,
): ArenaStep {
  const draft = !drafted && canDraft && 'draft';
  if (!level) return draft || 'cup';
  const fiveHouses = !withFiveHouses && 'five-houses';
  const campaign = isUntried('campaign', achievements) && 'campaign';
  const harder = levelToBeat(standing);
  const inTurn = (results: number, ...steps: (ArenaStep | false | undefined)[]): ArenaStep => {
    const fitting = steps.flatMap((step) => (step === false ? [] : (step ?? [])));
    return itemAt(fitting, Math.max(0, results - 1) % fitting.length);
  };

  if (outcome !== 'win') {
    return inTurn(standing.loss + standing.draw, 'puzzles', fiveHouses, campaign);
  }
  const wins = standing.npcWins[level];
  // The Master is best met with a roster in which every hero counts.
  return level === 'random'
    ? inTurn(wins, harder, fiveHouses, campaign, draft, 'puzzles')
    : inTurn(wins, fiveHouses, harder, draft, campaign, 'puzzles');
}

/** The game that builds on another, for a player who has not tried it. */
export function stepAfterRun(
  game: string,
  outcome: string | null,
  achievements: AchievementsByGame,
): RunStep | undefined {
  const afterWin: Partial<Record<string, RunStep>> = { survival: 'winter', winter: 'campaign' };
  // The Duel has no end, and nothing for the player to win.
  const step = game === 'duel' ? 'dice' : outcome === 'won' ? afterWin[game] : undefined;
  return step && isUntried(step, achievements) ? step : undefined;
}

/** The harder NPC to meet after a game of the Dice Duel with this longest streak. */
export function levelAfterDice(level: DiceLevel, streak: number): DiceLevel | undefined {
  return streak >= OUTGROWN_STREAK ? DICE_LEVELS[DICE_LEVELS.indexOf(level) + 1] : undefined;
}
