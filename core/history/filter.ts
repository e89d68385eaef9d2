import { remembering } from '../shared/remembering.ts';
import { nameKey, sameName, searchKey } from '../shared/names.ts';
import { otherSide, SIDES, type Side } from '../shared/sides.ts';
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

/** A whole name that the log knows means that name alone; anything else is part of a name. */
function nameTest(
  typed: string,
  isKnown: (test: (name: string) => boolean) => boolean,
): (name: string) => boolean {
  const sought = typed.trim();
  if (sought === '') return () => true;
  const [whole, part] = [nameKey(sought), searchKey(sought)];
  const exact = remembering((name) => nameKey(name) === whole);
  const same = remembering((name) => sameName(name, sought));
  return [exact, same].find(isKnown) ?? remembering((name) => searchKey(name).includes(part));
}

export function filterMatches<Match extends MatchSummary>(
  matches: readonly Match[],
  filter: MatchFilter,
): readonly Match[] {
  if (!isFiltering(filter)) return matches;
  const isPlayer = nameTest(filter.player, (test) =>
    matches.some(({ players }) => test(players.a) || test(players.b)),
  );
  const isHero = nameTest(filter.hero, (test) =>
    matches.some(({ heroes }) => heroes.a.some(test) || heroes.b.some(test)),
  );
  // With no name to say whose result is meant, it is player 1's.
  const sides = isFiltering({ ...filter, outcome: 'any' }) ? SIDES : (['a'] as const);
  return matches.filter((match) =>
    sides.some(
      (side) =>
        (filter.outcome === 'any' || outcomeFor(match, side) === filter.outcome) &&
        isPlayer(match.players[side]) &&
        match.heroes[side].some(isHero),
    ),
  );
}

/** The teams that a player fielded last, given matches newest first. */
export function recentTeams(
  matches: readonly MatchSummary[],
  player: string,
  count: number,
): (readonly string[])[] {
  const keyOf = remembering(nameKey);
  const teams: (readonly string[])[] = [];
  for (const { players, heroes } of matches) {
    if (teams.length === count) break;
    const side = SIDES.find((one) => keyOf(players[one]) === keyOf(player));
    if (side) teams.push(heroes[side]);
  }
  return teams;
}
