import { outcomeFor } from '../history/filter.ts';
import type { LogTime } from '../history/log-time.ts';
import type { MatchSummary } from '../history/summary.ts';
import type { Player } from '../players/identity.ts';
import { itemAt, range } from '../shared/lists.ts';
import { nameKey } from '../shared/names.ts';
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

/** The `deleted` are not listed, but their matches are rated, so that nobody else's rating moves. */
export function arenaStats(
  newestFirst: readonly MatchSummary[],
  player: string,
  deleted: readonly Player[] = [],
): ArenaStats {
  const { standings, heroes, appearances } = buildLadder(newestFirst, player);
  const unlisted = new Set(deleted.map(({ name }) => nameKey(name)));
  const listed = standings.filter(({ name }) => !unlisted.has(nameKey(name)));
  const opponents = new ByName(emptyTally);
  const ownHeroes = new ByName(emptyTally);
  for (const appearance of appearances) {
    const { match, side } = appearance;
    const outcome = outcomeFor(match, side);
    addOutcome(opponents.of(opponentOf(appearance)), outcome);
    for (const hero of match.heroes[side]) addOutcome(ownHeroes.of(hero), outcome);
  }
  return {
    standings: listed.every(({ fixed }) => fixed) ? [] : listed,
    player,
    curve: ratingCurve(appearances),
    peak: peakRating(appearances),
    longestStreak: longestStreak(appearances),
    opponents: mostPlayed(opponents.all, MOST_BARS),
    ownHeroes: bestFirst(ownHeroes.all),
    allHeroes: bestFirst(heroes),
  };
}
