import { outcomeFor } from '../history/filter.ts';
import type { LogTime } from '../history/log-time.ts';
import type { MatchSummary } from '../history/summary.ts';
import { itemAt, range } from '../shared/lists.ts';
import {
  buildLadder,
  longestStreak,
  opponentOf,
  peakRating,
  type Appearance,
  type Standing,
} from './ladder.ts';
import { addOutcome, ByName, emptyTally, mostPlayed, winRate, type Tally } from './tally.ts';

const MOST_BARS = 50;
const MOST_POINTS = 100;

export interface RatingPoint extends LogTime {
  /** How many matches the player had played by then. */
  readonly played: number;
  readonly rating: number;
}

/** Everyone's standing, and one player's figures. */
export interface ArenaStats {
  readonly standings: readonly Standing[];
  readonly player: string;
  readonly curve: readonly RatingPoint[];
  readonly peak: number;
  readonly longestStreak: number;
  /** The player's results against each opponent, most met first. */
  readonly opponents: readonly Tally[];
  /** Best win rate first. */
  readonly ownHeroes: readonly Tally[];
  readonly allHeroes: readonly Tally[];
}

/** Every match of a short career; of a long one, evenly spaced ones, the first and last among them. */
function ratingCurve(appearances: readonly Appearance[]): RatingPoint[] {
  const count = Math.min(appearances.length, MOST_POINTS);
  return range(count).map((step) => {
    const place = Math.round((step * (appearances.length - 1)) / Math.max(1, count - 1));
    const { match, rating } = itemAt(appearances, place);
    return { clockMs: match.clockMs, offset: match.offset, played: place + 1, rating };
  });
}

function bestFirst(heroes: readonly Tally[]): Tally[] {
  return mostPlayed(heroes, MOST_BARS).sort((one, other) => winRate(other) - winRate(one));
}

export function arenaStats(newestFirst: readonly MatchSummary[], player: string): ArenaStats {
  const { standings, heroes, appearances } = buildLadder(newestFirst, player);
  const opponents = new ByName(emptyTally);
  const ownHeroes = new ByName(emptyTally);
  for (const appearance of appearances) {
    const { match, side } = appearance;
    const outcome = outcomeFor(match, side);
    addOutcome(opponents.of(opponentOf(appearance)), outcome);
    for (const hero of match.heroes[side]) addOutcome(ownHeroes.of(hero), outcome);
  }
  return {
    standings,
    player,
    curve: ratingCurve(appearances),
    peak: peakRating(appearances),
    longestStreak: longestStreak(appearances),
    opponents: mostPlayed(opponents.all, MOST_BARS),
    ownHeroes: bestFirst(ownHeroes.all),
    allHeroes: bestFirst(heroes),
  };
}
