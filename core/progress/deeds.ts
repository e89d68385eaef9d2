import type { Fight } from '../games/duel/game.ts';
import { replayDuel, type DuelRecord } from '../games/duel/record.ts';
import type { MatchSummary } from '../history/summary.ts';
import { sameName } from '../shared/names.ts';
import type { Run } from '../games/survival/run.ts';
import { storyOf, type Story } from '../games/survival/story.ts';
import { buildLadder, isWin, type Appearance } from './ladder.ts';

/** Everyone's stored games. */
export interface Games {
  /** Newest first. */
  readonly matches: readonly MatchSummary[];
  readonly duels: readonly DuelRecord[];
  readonly runs: readonly Run[];
}

/** What one player has done. */
export interface Deeds {
  readonly matches: readonly Appearance[];
  readonly wins: readonly Appearance[];
  readonly fights: readonly Fight[];
  readonly runs: readonly (Run & Story)[];
  readonly wonRuns: readonly (Run & Story)[];
}

export function deedsOf(games: Games, player: string): Deeds {
  const isOwn = (game: { player: string }): boolean => sameName(game.player, player);
  const matches = buildLadder(games.matches, player).appearances;
  const runs = games.runs.filter(isOwn).map((run) => ({ ...run, ...storyOf(run) }));
  return {
    matches,
    wins: matches.filter(isWin),
    fights: games.duels.filter(isOwn).flatMap(replayDuel),
    runs,
    wonRuns: runs.filter(({ outcome }) => outcome === 'won'),
  };
}
