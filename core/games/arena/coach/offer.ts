import { sameHero } from '../../../roster/fields.ts';
import { otherSide, SIDES, type Side } from '../../../shared/sides.ts';
import { draftPicks, DRAFT_STEPS, openHeroes } from '../draft.ts';
import type { Hero } from '../../../battle/hero.ts';
import type { MatchSetup } from '../../../battle/match.ts';
import type { Draft } from '../record.ts';

/** What a review is made from. */
export interface Reviewed {
  readonly setup: MatchSetup;
  readonly draft?: Draft;
  /** The roster that was on offer. Without it, only what the two teams tell is reviewed. */
  readonly heroes?: readonly Hero[];
}

/** Whether a match can have been played with these heroes. A line edited by hand may not fit. */
export function fitsRoster({ setup, draft }: Reviewed, heroes: readonly Hero[]): boolean {
  if (draft && heroes.length - openHeroes(draft, heroes).length !== DRAFT_STEPS.length)
    return false;
  const offered = draft ? draftPicks(draft, heroes) : { a: heroes, b: heroes };
  return SIDES.every((side) =>
    setup.teams[side].every((hero) => offered[side].some((one) => sameHero(one, hero))),
  );
}

/**
 * The heroes that a side could have fielded in place of its own three. After a Draft they are those
 * that nobody took, so that each of the other side's steps stays possible.
 */
export function spareHeroes({ setup, draft, heroes }: Reviewed, side: Side): Hero[] {
  const enemy = setup.teams[otherSide(side)];
  const open = draft ? openHeroes(draft, heroes ?? []) : (heroes ?? enemy);
  return open.filter(({ name }) => !setup.teams[side].some((hero) => hero.name === name));
}
