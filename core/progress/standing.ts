import { NPC_LEVELS, NPC_NAMES, type NpcLevel } from '../games/arena/players.ts';
import type { Outcome } from '../history/filter.ts';
import type { MatchSummary } from '../history/summary.ts';
import { nameKey } from '../shared/names.ts';
import type { Sides } from '../shared/sides.ts';
import { buildLadder, isWin, opponentOf } from './ladder.ts';
import { FIRST_RATING } from './rating.ts';

/** Unrounded. An NPC level's is `fixed`, and never moves. */
export interface RatingMove {
  readonly before: number;
  readonly after: number;
  readonly fixed: boolean;
}

/** Where one player stands in the Arena, with how many matches ended each way. */
export interface PlayerStanding extends Readonly<Record<Outcome, number>> {
  /** Unrounded. */
  readonly rating: number;
  readonly npcWins: Readonly<Record<NpcLevel, number>>;
  /** What the player's latest match did to each side's rating. */
  readonly latest: Sides<RatingMove> | undefined;
}

export function standingOf(newestFirst: readonly MatchSummary[], player: string): PlayerStanding {
  const find = (matches: readonly MatchSummary[], name: string) =>
    buildLadder(matches, name).standings.find((one) => nameKey(one.name) === nameKey(name));
  const { appearances } = buildLadder(newestFirst, player);
  const last = appearances.at(-1)?.match;
  const place = last ? newestFirst.indexOf(last) : 0;
  const move = (name: string): RatingMove => ({
    before: find(newestFirst.slice(place + 1), name)?.rating ?? FIRST_RATING,
    after: find(newestFirst.slice(place), name)?.rating ?? FIRST_RATING,
    fixed: find([], name) !== undefined,
  });
  const beaten = appearances.filter(isWin).map(opponentOf);
  const wins = NPC_LEVELS.map((level) => [
    level,
    beaten.filter((name) => name === NPC_NAMES[level]).length,
  ]);
  const { rating = FIRST_RATING, win = 0, loss = 0, draw = 0 } = find(newestFirst, player) ?? {};
  return {
    rating,
    win,
    loss,
    draw,
    npcWins: Object.fromEntries(wins) as Record<NpcLevel, number>,
    latest: last && { a: move(last.players.a), b: move(last.players.b) },
  };
}
