import { outcomeFor } from '../history/filter.ts';
import type { LogTime } from '../history/log-time.ts';
import type { MatchSummary } from '../history/summary.ts';
import type { KnownPlayer } from '../players/identity.ts';
import { itemAt, range } from '../shared/lists.ts';
import { otherSide, SIDES } from '../shared/sides.ts';
import { visitEach, type Work } from '../shared/work.ts';
import { Career } from './career.ts';
import { Ladder, type Standing } from './ladder.ts';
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
function ratingCurve(times: readonly LogTime[], ratings: readonly number[]): RatingPoint[] {
  const count = Math.min(times.length, MOST_POINTS);
  return range(count).map((step) => {
    const place = Math.round((step * (times.length - 1)) / Math.max(1, count - 1));
    const { clockMs, offset } = itemAt(times, place);
    return { clockMs, offset, played: place + 1, rating: itemAt(ratings, place) };
  });
}

function bestFirst(heroes: readonly Tally[]): Tally[] {
  return mostPlayed(heroes, MOST_BARS).sort((one, other) => winRate(other) - winRate(one));
}

/** Takes matches under their players' present names. */
export function* arenaStats(
  newestFirst: readonly MatchSummary[],
  player: string,
  known: readonly KnownPlayer[] = [],
): Work<ArenaStats> {
  const ladder = new Ladder();
  const followed = ladder.players.of(player);
  const career = new Career();
  const opponents = new ByName(emptyTally);
  const ownHeroes = new ByName(emptyTally);
  const allHeroes = new ByName(emptyTally);
  const times: LogTime[] = [];
  const ratings: number[] = [];

  yield* visitEach(newestFirst.toReversed(), (match) => {
    const rated = ladder.rate(match);
    if (!rated) return;
    for (const side of SIDES) {
      const outcome = outcomeFor(match, side);
      for (const hero of match.heroes[side]) addOutcome(allHeroes.of(hero), outcome);
      if (rated[side] !== followed) continue;
      for (const hero of match.heroes[side]) addOutcome(ownHeroes.of(hero), outcome);
      addOutcome(opponents.of(match.players[otherSide(side)]), outcome);
      career.add(match, side, followed.rating);
      times.push(match);
      ratings.push(followed.rating);
    }
  });
  return {
    standings: ladder.standings(known),
    player,
    curve: ratingCurve(times, ratings),
    peak: career.peak,
    longestStreak: career.longestStreak,
    opponents: mostPlayed(opponents.all, MOST_BARS),
    ownHeroes: bestFirst(ownHeroes.all),
    allHeroes: bestFirst(allHeroes.all),
  };
}
