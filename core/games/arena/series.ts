import * as v from 'valibot';
import { MINUTES, type Minutes, type Winner } from '../../battle/match.ts';
import {
  isDeleted,
  playerOf,
  signatureOf,
  type KnownPlayer,
  type Player,
  type Signature,
} from '../../players/identity.ts';
import { signatureSchema } from '../../players/schemas.ts';
import { rosterIdSchema } from '../../roster/shelf.ts';
import { compareJson, joinRecords } from '../../shared/join.ts';
import { countSchema } from '../../shared/schemas.ts';
import { bySide, SIDES, type Side, type Sides } from '../../shared/sides.ts';

export const FORMATS = ['secret', 'draft'] as const;
export type Format = (typeof FORMATS)[number];

export const SERIES_LENGTHS = [1, 3, 5] as const;
export type SeriesLength = (typeof SERIES_LENGTHS)[number];

export const seriesIdSchema = v.pipe(v.string(), v.uuid());

/** What two players have agreed on for every match of a series. */
export const seriesTermsSchema = v.object({
  id: seriesIdSchema,
  bestOf: v.picklist(SERIES_LENGTHS),
  format: v.picklist(FORMATS),
  roster: rosterIdSchema,
});
export type SeriesTerms = v.InferOutput<typeof seriesTermsSchema>;

export interface Series extends SeriesTerms {
  /** Side A is whoever began it. */
  readonly players: Sides<Signature>;
  readonly winners: readonly Winner[];
  /** The limit and the time of its latest match. */
  readonly minutes: Minutes;
  readonly playedAt: number;
  /** An ended series stays stored, or an older copy of the file would bring it back. */
  readonly abandoned: boolean;
}

export const seriesSchema: v.GenericSchema<Series> = v.looseObject({
  ...seriesTermsSchema.entries,
  players: v.object({ a: signatureSchema, b: signatureSchema }),
  winners: v.array(v.picklist([...SIDES, 'draw'])),
  minutes: v.picklist(MINUTES),
  playedAt: countSchema,
  abandoned: v.boolean(),
});

export interface SeriesScore {
  readonly wins: Sides<number>;
  readonly winsNeeded: number;
  readonly champion: Side | undefined;
}

/** A best of three goes to the first side with two wins. A draw counts for neither. */
export function seriesScore(winners: readonly Winner[], bestOf: SeriesLength): SeriesScore {
  const wins = bySide((side) => winners.filter((winner) => winner === side).length);
  const winsNeeded = Math.ceil(bestOf / 2);
  return { wins, winsNeeded, champion: SIDES.find((side) => wins[side] >= winsNeeded) };
}

function isOver({ winners, bestOf, abandoned }: Series): boolean {
  return abandoned || seriesScore(winners, bestOf).champion !== undefined;
}

/**
 * The open series that a player played last, under both players' present names. One against
 * someone who is deleted, or merged with the player, waits until that is undone.
 */
export function seriesToContinue(
  all: readonly Series[],
  known: readonly KnownPlayer[],
  { id }: Player,
): Series | undefined {
  const latest = all
    .filter((series) => !isOver(series) && playerOf(known, series.players.a).id === id)
    .filter(({ players: { b } }) => playerOf(known, b).id !== id && !isDeleted(known, b))
    .sort((one, other) => one.playedAt - other.playedAt)
    .at(-1);
  return (
    latest && {
      ...latest,
      players: bySide((side) => signatureOf(playerOf(known, latest.players[side]))),
    }
  );
}

/** Adds a match to its series. The first match begins one. */
export function addSeriesMatch(
  all: readonly Series[],
  { winner, ...match }: Omit<Series, 'winners' | 'abandoned'> & { readonly winner: Winner },
): Series[] {
  const known = all.find(({ id }) => id === match.id);
  const winners = [...(known?.winners ?? []), winner];
  return [...all.filter((one) => one !== known), { ...match, winners, abandoned: false }];
}

export function abandonSeries(all: readonly Series[], id: string): Series[] {
  return all.map((series) => (series.id === id ? { ...series, abandoned: true } : series));
}

/** Of two versions of a series, the one that got further stands. Its matches are all in the log. */
export function joinSeries(one: readonly Series[], other: readonly Series[]): Series[] {
  const further = (a: Series, b: Series): Series => {
    const lead =
      a.winners.length - b.winners.length ||
      Number(isOver(a)) - Number(isOver(b)) ||
      compareJson(a, b);
    return lead > 0 ? a : b;
  };
  return joinRecords(one, other, ({ id }) => id, further);
}
