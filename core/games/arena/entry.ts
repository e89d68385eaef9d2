import type { Random } from '../../shared/random.ts';
import { fail, ok, type Result } from '../../shared/result.ts';
import { SIDES, type Sides } from '../../shared/sides.ts';
import { draftPicks } from './draft.ts';
import { ELEMENTS } from '../../battle/elements.ts';
import type { Hero } from '../../battle/hero.ts';
import { TICKS_PER_MINUTE, type MatchSetup, type Minutes } from '../../battle/match.ts';
import type { Draft } from './record.ts';
import { teamByNames } from '../../battle/team.ts';

/** All that the two sides have chosen. Only the environment is left to chance. */
export interface Entry {
  /** Those on offer. */
  readonly heroes: readonly Hero[];
  /** Heroes' names, in fighting order. */
  readonly teams: Sides<readonly string[]>;
  readonly minutes: Minutes;
  readonly draft?: Draft;
}

function followsDraft({ heroes, teams }: Entry, draft: Draft): boolean {
  const picks = draftPicks(draft, heroes);
  return SIDES.every((side) =>
    teams[side].every((name) => picks[side].some((hero) => hero.name === name)),
  );
}

/** Checks both teams, and only then draws the environment. */
export function setUpMatch(entry: Entry, random: Random): Result<MatchSetup> {
  const a = teamByNames(entry.teams.a, entry.heroes);
  if (!a.ok) return a;
  const b = teamByNames(entry.teams.b, entry.heroes);
  if (!b.ok) return b;
  if (entry.draft && !followsDraft(entry, entry.draft)) {
    return fail('team-undrafted');
  }
  return ok({
    teams: { a: a.value, b: b.value },
    environment: random.pick(ELEMENTS),
    limit: entry.minutes * TICKS_PER_MINUTE,
  });
}
