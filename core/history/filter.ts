import { remembering } from '../shared/remembering.ts';
import { nameKey, sameName, searchKey } from '../shared/names.ts';
import { otherSide, SIDES, type Side } from '../shared/sides.ts';
import { keepWhere, placeWhere, type Work } from '../shared/work.ts';
import type { MatchSummary } from './summary.ts';

export const OUTCOMES = ['win', 'loss', 'draw'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** All parts describe one side of a match. An empty name stands for any. */
export interface MatchFilter {
  readonly player: string;
  readonly hero: string;
  readonly outcome: Outcome | 'any';
}

export const NO_FILTER: MatchFilter = { player: '', hero: '', outcome: 'any' };

export function outcomeFor({ winner }: Pick<MatchSummary, 'winner'>, side: Side): Outcome {
  if (winner === side) return 'win';
  return winner === otherSide(side) ? 'loss' : 'draw';
}

export function isFiltering({ player, hero, outcome }: MatchFilter): boolean {
  return player.trim() !== '' || hero.trim() !== '' || outcome !== 'any';
}

type NameTest = (name: string) => boolean;

/** A whole name that the log knows means that name alone; anything else is part of a name. */
function* nameTest(
  typed: string,
  matches: readonly MatchSummary[],
  isIn: (match: MatchSummary, test: NameTest) => boolean,
): Work<NameTest> {
  const sought = typed.trim();
  if (sought === '') return () => true;
  const [whole, part] = [nameKey(sought), searchKey(sought)];
  const exact = remembering((name) => nameKey(name) === whole);
  const same = remembering((name) => sameName(name, sought));
  for (const test of [exact, same]) {
    if ((yield* placeWhere(matches, (match) => isIn(match, test))) >= 0) return test;
  }
  return remembering((name) => searchKey(name).includes(part));
}

export function* filterMatches<Match extends MatchSummary>(
  matches: readonly Match[],
  filter: MatchFilter,
): Work<readonly Match[]> {
  if (!isFiltering(filter)) return matches;
  const isPlayer = yield* nameTest(
    filter.player,
    matches,
    ({ players }, test) => test(players.a) || test(players.b),
  );
  const isHero = yield* nameTest(
    filter.hero,
    matches,
    ({ heroes }, test) => heroes.a.some(test) || heroes.b.some(test),
  );
  // With no name to say whose result is meant, it is player 1's.
  const sides = isFiltering({ ...filter, outcome: 'any' }) ? SIDES : (['a'] as const);
  return yield* keepWhere(matches, (match) =>
    sides.some(
      (side) =>
        (filter.outcome === 'any' || outcomeFor(match, side) === filter.outcome) &&
        isPlayer(match.players[side]) &&
        match.heroes[side].some(isHero),
    ),
  );
}
