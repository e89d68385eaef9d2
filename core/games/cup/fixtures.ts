import { itemAt, range } from '../../shared/lists.ts';
import { otherSide, type Side, type Sides } from '../../shared/sides.ts';

export const CUP_RULES = {
  leastEntrants: 3,
  mostEntrants: 8,
  /** In a round robin. */
  points: { win: 2, draw: 1 },
  /** A match that needs a winner is played this often, and then decided by lot. */
  mostDraws: 3,
} as const;

export type Verdict = Side | 'draw';
export type Stage = 'quarter-final' | 'semi-final' | 'third-place' | 'final' | 'round' | 'play-off';

/** Where two entrants meet. An entrant is known by its place in the setup's list. */
export interface Fixture {
  readonly stage: Stage;
  /** From 1. */
  readonly round: number;
  /** Null for one who is not known yet, and for side B of a bye. */
  readonly sides: Sides<number | null>;
  readonly bye: boolean;
  /** The drawn matches that had to be played again. */
  readonly draws: number;
  /** Null until it is decided. */
  readonly verdict: Verdict | null;
}

type Pairing = Pick<Fixture, 'stage' | 'round' | 'sides'>;

/** Decides a pairing, as far as the results reach. Pairings come to it in their order of play. */
export type Decide = (pairing: Pairing) => Fixture;

export function winnerOf({ sides, verdict }: Fixture): number | null {
  return verdict === null || verdict === 'draw' ? null : sides[verdict];
}

export function loserOf({ sides, verdict }: Fixture): number | null {
  return verdict === null || verdict === 'draw' ? null : sides[otherSide(verdict)];
}

export function isByLot({ draws }: Fixture): boolean {
  return draws === CUP_RULES.mostDraws;
}

/** By the number of pairs in a round: the stage's name, and the places in the draw from top to bottom. */
const BRACKETS = [
  { stage: 'final', seeds: [0] },
  { stage: 'semi-final', seeds: [0, 1] },
  { stage: 'quarter-final', seeds: [0, 3, 1, 2] },
] as const;

/** The first in the draw get the byes, which are spread over both halves. A play-off has no third place. */
export function knockout(drawn: readonly number[], decide: Decide, playOff = false): Fixture[] {
  const rounds = Math.ceil(Math.log2(drawn.length));
  const stageOf = (round: number): Stage =>
    playOff ? 'play-off' : itemAt(BRACKETS, rounds - round).stage;

  let latest = itemAt(BRACKETS, rounds - 1).seeds.map((seed): Fixture => {
    const sides = { a: itemAt(drawn, seed), b: drawn[2 ** rounds - 1 - seed] ?? null };
    const pairing = { stage: stageOf(1), round: 1, sides };
    return sides.b === null ? { ...pairing, bye: true, draws: 0, verdict: 'a' } : decide(pairing);
  });
  const fixtures = [...latest];
  for (let round = 2; round <= rounds; round++) {
    const before = latest;
    const from = (pair: number, who: typeof winnerOf): Fixture['sides'] => ({
      a: who(itemAt(before, 2 * pair)),
      b: who(itemAt(before, 2 * pair + 1)),
    });
    if (round === rounds && !playOff && before.every(({ bye }) => !bye)) {
      fixtures.push(decide({ stage: 'third-place', round, sides: from(0, loserOf) }));
    }
    latest = range(before.length / 2).map((pair) =>
      decide({ stage: stageOf(round), round, sides: from(pair, winnerOf) }),
    );
    fixtures.push(...latest);
  }
  return fixtures;
}

/** Everyone meets everyone once: one seat stays while the others turn. Of an odd number, one rests. */
export function roundRobin(drawn: readonly number[], decide: Decide): Fixture[] {
  const turning = drawn.length - 1 + (drawn.length % 2);
  return range(turning).flatMap((turn) =>
    range((turning + 1) / 2).flatMap((pair) => {
      const a = itemAt(drawn, (turn + pair) % turning);
      const b = drawn[pair === 0 ? turning : (turn + turning - pair) % turning];
      return b === undefined ? [] : decide({ stage: 'round', round: turn + 1, sides: { a, b } });
    }),
  );
}
