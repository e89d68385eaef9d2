import { sum } from '../../shared/lists.ts';
import { SIDES } from '../../shared/sides.ts';
import { CUP_RULES, loserOf, winnerOf, type Fixture } from './fixtures.ts';

export interface Standing {
  readonly entrant: number;
  /** From 1. Those whom nothing parts share one. */
  readonly place: number;
}

export interface TableRow extends Standing {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly points: number;
}

/** Best first, by the first merit that differs. */
function rank(entrants: readonly number[], meritsOf: (entrant: number) => number[]): Standing[] {
  const merits = entrants.map(meritsOf);
  const beats = (one: number[], other: number[]): boolean =>
    (one.map((merit, index) => merit - (other[index] ?? 0)).find((lead) => lead !== 0) ?? 0) > 0;
  return entrants
    .map((entrant) => {
      const own = meritsOf(entrant);
      return { entrant, place: 1 + merits.filter((other) => beats(other, own)).length };
    })
    .sort((one, other) => one.place - other.place);
}

export function meets({ sides }: Fixture, entrant: number): boolean {
  return SIDES.some((side) => sides[side] === entrant);
}

function tally(entrant: number, fixtures: readonly Fixture[]): Omit<TableRow, keyof Standing> {
  const own = fixtures.filter((fixture) => meets(fixture, entrant));
  const wins = own.filter((fixture) => winnerOf(fixture) === entrant).length;
  const losses = own.filter((fixture) => loserOf(fixture) === entrant).length;
  const draws = own.filter(({ verdict }) => verdict === 'draw').length;
  const { points } = CUP_RULES;
  return { wins, draws, losses, points: wins * points.win + draws * points.draw };
}

/** By points, then the points from the matches among those who are level, then wins, then the play-off. */
export function tableOf(entrants: readonly number[], fixtures: readonly Fixture[]): TableRow[] {
  const matches = fixtures.filter(({ stage }) => stage === 'round');
  const last = fixtures.at(-1);
  const playOffWinner = last?.stage === 'play-off' ? winnerOf(last) : null;
  return rank(entrants, (entrant) => {
    const { points, wins } = tally(entrant, matches);
    const level = entrants.filter((other) => tally(other, matches).points === points);
    const among = matches.filter((match) => level.filter((one) => meets(match, one)).length === 2);
    return [points, tally(entrant, among).points, wins, Number(entrant === playOffWinner)];
  }).map((standing) => ({ ...standing, ...tally(standing.entrant, matches) }));
}

/** By how far each has come. A bye counts as a round won. */
export function knockoutPlaces(
  entrants: readonly number[],
  fixtures: readonly Fixture[],
): Standing[] {
  return rank(entrants, (entrant) => {
    const won = fixtures.filter((fixture) => winnerOf(fixture) === entrant);
    const third = sum(won.map(({ stage }) => Number(stage === 'third-place')));
    return [won.length - third, third];
  });
}
