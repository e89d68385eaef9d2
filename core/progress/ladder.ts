import { outcomeFor } from '../history/filter.ts';
import type { MatchSummary } from '../history/summary.ts';
import { otherSide, type Side } from '../shared/sides.ts';
import { ceilingOver, FIRST_RATING, NPC_RATINGS, ratingChange } from './rating.ts';
import { addOutcome, ByName, emptyTally, played, type Tally } from './tally.ts';

export interface Standing extends Tally {
  rating: number;
  /** Set for an NPC level, which stands beside the people and has no rank. */
  fixed: boolean;
}

/** One match as one of its players saw it. */
export interface Appearance {
  readonly match: MatchSummary;
  readonly side: Side;
  /** Afterwards. */
  readonly rating: number;
}

export interface Ladder {
  /** Highest rating first. */
  readonly standings: readonly Standing[];
  /** Each hero's results, whoever fielded it. */
  readonly heroes: readonly Tally[];
  /** The matches of the player asked for, oldest first. */
  readonly appearances: readonly Appearance[];
}

function moved({ rating, fixed }: Standing, change: number, opponent: Standing): number {
  if (fixed) return rating;
  const ceiling = opponent.fixed ? Math.max(rating, ceilingOver(opponent.rating)) : Infinity;
  return Math.min(rating + change, ceiling);
}

/** Rates every match in order of time. One that a player had against their own name counts for nobody. */
export function buildLadder(
  newestFirst: readonly MatchSummary[],
  player: string,
  fixedRatings = NPC_RATINGS,
): Ladder {
  const players = new ByName<Standing>((name) => ({
    ...emptyTally(name),
    rating: FIRST_RATING,
    fixed: false,
  }));
  for (const [name, rating] of fixedRatings)
    Object.assign(players.of(name), { rating, fixed: true });
  const heroes = new ByName(emptyTally);
  const appearances: Appearance[] = [];
  const followed = players.of(player);

  function enter(
    match: MatchSummary,
    side: Side,
    standing: Standing,
    team: readonly string[],
  ): void {
    const outcome = outcomeFor(match, side);
    addOutcome(standing, outcome);
    for (const hero of team) addOutcome(heroes.of(hero), outcome);
    if (standing === followed) appearances.push({ match, side, rating: standing.rating });
  }

  for (const match of newestFirst.toReversed()) {
    const a = players.of(match.players.a);
    const b = players.of(match.players.b);
    if (a === b) continue;
    const change = ratingChange(a.rating, b.rating, outcomeFor(match, 'a'));
    a.rating = moved(a, change, b);
    b.rating = moved(b, -change, a);
    enter(match, 'a', a, match.heroes.a);
    enter(match, 'b', b, match.heroes.b);
  }
  const standings = players.all
    .filter((standing) => standing.fixed || played(standing) > 0)
    .sort((one, other) => other.rating - one.rating);
  return { standings, heroes: heroes.all, appearances };
}

export function opponentOf({ match, side }: Appearance): string {
  return match.players[otherSide(side)];
}

export function peakRating(appearances: readonly Appearance[]): number {
  return appearances.reduce((peak, { rating }) => Math.max(peak, rating), FIRST_RATING);
}

export function isWin({ match, side }: Appearance): boolean {
  return match.winner === side;
}

export function longestStreak(appearances: readonly Appearance[]): number {
  let [streak, longest] = [0, 0];
  for (const appearance of appearances) {
    streak = isWin(appearance) ? streak + 1 : 0;
    longest = Math.max(longest, streak);
  }
  return longest;
}
