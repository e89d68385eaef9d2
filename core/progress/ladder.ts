import { outcomeFor } from '../history/filter.ts';
import { deletedTest } from '../history/players.ts';
import type { MatchSummary } from '../history/summary.ts';
import type { KnownPlayer } from '../players/identity.ts';
import type { Sides } from '../shared/sides.ts';
import { ceilingOver, FIRST_RATING, NPC_RATINGS, ratingChange } from './rating.ts';
import { addOutcome, ByName, emptyTally, played, type Tally } from './tally.ts';

export interface Standing extends Tally {
  rating: number;
  /** Set for an NPC level, which stands beside the people and has no rank. */
  fixed: boolean;
}

function moved({ rating, fixed }: Standing, change: number, opponent: Standing): number {
  if (fixed) return rating;
  const ceiling = opponent.fixed ? Math.max(rating, ceilingOver(opponent.rating)) : Infinity;
  return Math.min(rating + change, ceiling);
}

export function newStanding(name: string): Standing {
  return { ...emptyTally(name), rating: FIRST_RATING, fixed: false };
}

/** Everyone's rating and results, from matches that are given in order of time. */
export class Ladder {
  readonly players = new ByName(newStanding);

  constructor(fixedRatings = NPC_RATINGS) {
    for (const [name, rating] of fixedRatings) {
      Object.assign(this.players.of(name), { rating, fixed: true });
    }
  }

  /** Gives its players, or undefined for a match against one's own name, which counts for nobody. */
  rate(match: MatchSummary): Sides<Standing> | undefined {
    const a = this.players.of(match.players.a);
    const b = this.players.of(match.players.b);
    if (a === b) return undefined;
    addOutcome(a, outcomeFor(match, 'a'));
    addOutcome(b, outcomeFor(match, 'b'));
    const change = ratingChange(a.rating, b.rating, outcomeFor(match, 'a'));
    a.rating = moved(a, change, b);
    b.rating = moved(b, -change, a);
    return { a, b };
  }

  /**
   * Highest rating first, and empty until a person has played. Deleted players are not listed, but
   * their matches are rated, so that nobody else's rating moves.
   */
  standings(known: readonly KnownPlayer[]): Standing[] {
    const isDeleted = deletedTest(known);
    const listed = this.players.all
      .filter((standing) => (standing.fixed || played(standing) > 0) && !isDeleted(standing.name))
      .sort((one, other) => other.rating - one.rating);
    return listed.every(({ fixed }) => fixed) ? [] : listed;
  }
}
