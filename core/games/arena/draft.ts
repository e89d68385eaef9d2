import { createRandom } from '../../shared/random.ts';
import { fail, ok, type Result } from '../../shared/result.ts';
import { bySide, otherSide, SIDES, type Side, type Sides } from '../../shared/sides.ts';
import type { Hero, Team } from '../../battle/hero.ts';
import { toTeam } from '../../battle/team.ts';
import type { Draft } from './record.ts';

export interface DraftTurn {
  readonly side: Side;
  readonly action: 'ban' | 'pick';
}

/** Every step of a Draft, and whether the side that won the coin takes it. */
export const DRAFT_STEPS = [
  { action: 'ban', byFirst: true },
  { action: 'ban', byFirst: false },
  { action: 'pick', byFirst: true },
  { action: 'pick', byFirst: false },
  { action: 'pick', byFirst: false },
  { action: 'pick', byFirst: true },
  { action: 'pick', byFirst: true },
  { action: 'pick', byFirst: false },
] as const;

export const MIN_DRAFT_HEROES = DRAFT_STEPS.length;

/** The side that bans first. */
export function tossDraftCoin(seed: string): Side {
  return createRandom(seed, 'draft coin').pick(SIDES);
}

/** `first` is the side that won the coin. */
export function startDraft(heroes: readonly Hero[], first: Side): Result<Draft> {
  if (heroes.length >= MIN_DRAFT_HEROES) return ok({ first, steps: [] });
  return fail('draft-too-few', { needed: MIN_DRAFT_HEROES, count: heroes.length });
}

/** Who does what at each step, taken or not. */
export function draftTurns({ first }: Draft): DraftTurn[] {
  return DRAFT_STEPS.map(({ action, byFirst }) => ({
    action,
    side: byFirst ? first : otherSide(first),
  }));
}

/** Undefined once the open part is over, and only the secret orders are left. */
export function nextTurn(draft: Draft): DraftTurn | undefined {
  return draftTurns(draft)[draft.steps.length];
}

/** The heroes that are neither banned nor picked. */
export function openHeroes(draft: Draft, heroes: readonly Hero[]): Hero[] {
  return heroes.filter(({ name }) => !draft.steps.includes(name));
}

/** Bans or picks a hero, for the side whose turn it is. */
export function takeStep(draft: Draft, heroes: readonly Hero[], name: string): Result<Draft> {
  if (!nextTurn(draft)) return fail('draft-over');
  if (draft.steps.includes(name)) return fail('draft-taken', { name });
  if (!heroes.some((hero) => hero.name === name)) {
    return fail('draft-unknown', { name });
  }
  return ok({ ...draft, steps: [...draft.steps, name] });
}

/** Each side's picks so far, in the order taken. */
export function draftPicks(draft: Draft, heroes: readonly Hero[]): Sides<Hero[]> {
  const turns = draftTurns(draft);
  return bySide((side) =>
    draft.steps
      .filter((_, step) => turns[step]?.side === side && turns[step].action === 'pick')
      .flatMap((name) => heroes.find((hero) => hero.name === name) ?? []),
  );
}

/** Undefined until every pick is made. */
export function draftedTeams(draft: Draft, heroes: readonly Hero[]): Sides<Team> | undefined {
  const picks = draftPicks(draft, heroes);
  const [a, b] = [toTeam(picks.a), toTeam(picks.b)];
  return a.ok && b.ok ? { a: a.value, b: b.value } : undefined;
}
