import { levelIn, type Seat } from '../../runs/hosting.ts';
import { itemAt, range } from '../../shared/lists.ts';
import { createRandom } from '../../shared/random.ts';
import { fail, ok, type Result } from '../../shared/result.ts';
import { SIDES, type Sides } from '../../shared/sides.ts';
import {
  CUP_RULES,
  knockout,
  roundRobin,
  type Decide,
  type Fixture,
  type Verdict,
} from './fixtures.ts';
import { knockoutPlaces, tableOf, type Standing } from './standings.ts';

export const FORMS = ['knockout', 'round-robin'] as const;
export const VERDICTS = [...SIDES, 'draw'] as const;

export interface CupSetup {
  readonly seed: string;
  readonly form: (typeof FORMS)[number];
  readonly entrants: readonly Seat[];
  /** The game in which the matches are played, and its terms. */
  readonly host: string;
  readonly terms: unknown;
}

/** The result of the match that is up, or something that its host saves on the way there. */
export type CupAction = { readonly verdict: Verdict } | { readonly move: unknown };

export interface CupState {
  readonly setup: CupSetup;
  /** One for each match so far. */
  readonly verdicts: readonly Verdict[];
  /** Of the match that is up. */
  readonly moves: readonly unknown[];
  /** In their order of play. A play-off is added once it is needed. */
  readonly fixtures: readonly Fixture[];
  readonly outcome: 'finished' | 'abandoned' | null;
}

interface NextMatch {
  readonly fixture: Fixture;
  readonly sides: Sides<number>;
  /** For the host's own draws. */
  readonly seed: string;
}

function fixturesOf({ seed, form, entrants }: CupSetup, verdicts: readonly Verdict[]): Fixture[] {
  const drawn = createRandom(seed, 'draw').sample(range(entrants.length), entrants.length);
  const lots = createRandom(seed, 'lots');
  const left = [...verdicts];
  const isNpc = (entrant: number): boolean => levelIn(itemAt(entrants, entrant)) !== undefined;

  const decide: Decide = (pairing) => {
    const { a, b } = pairing.sides;
    // Against an NPC a person takes side A, as in any other match.
    const swaps = a !== null && b !== null && isNpc(a) && !isNpc(b);
    const fixture = { ...pairing, sides: swaps ? { a: b, b: a } : { a, b }, bye: false };
    for (let draws = 0; draws < CUP_RULES.mostDraws; draws++) {
      const verdict = left.shift() ?? null;
      if (verdict !== 'draw' || pairing.stage === 'round') return { ...fixture, draws, verdict };
    }
    return { ...fixture, draws: CUP_RULES.mostDraws, verdict: lots.pick(SIDES) };
  };

  if (form === 'knockout') return knockout(drawn, decide);
  const matches = roundRobin(drawn, decide);
  if (matches.some(({ verdict }) => verdict === null)) return matches;
  const leaders = tableOf(drawn, matches).flatMap(({ entrant, place }) =>
    place === 1 ? entrant : [],
  );
  return leaders.length > 1 ? [...matches, ...knockout(leaders, decide, true)] : matches;
}

function after(setup: CupSetup, verdicts: readonly Verdict[]): CupState {
  const fixtures = fixturesOf(setup, verdicts);
  const outcome = fixtures.every(({ verdict }) => verdict !== null) ? 'finished' : null;
  return { setup, verdicts, moves: [], fixtures, outcome };
}

export function start(setup: CupSetup): CupState {
  return after(setup, []);
}

export function actionsIn({ outcome }: CupState): CupAction[] {
  return outcome === null ? VERDICTS.map((verdict) => ({ verdict })) : [];
}

export function applyAction(
  state: CupState,
  action: CupAction | 'abandon',
): Result<{ state: CupState }> {
  if (state.outcome !== null) return fail('run-over');
  if (action === 'abandon') return ok({ state: { ...state, outcome: 'abandoned' } });
  if ('move' in action) return ok({ state: { ...state, moves: [...state.moves, action.move] } });
  return ok({ state: after(state.setup, [...state.verdicts, action.verdict]) });
}

export function outcomeOf({ outcome }: CupState): CupState['outcome'] {
  return outcome;
}

/** Undefined once the Cup is over. */
export function nextMatch({ setup, verdicts, fixtures, outcome }: CupState): NextMatch | undefined {
  const fixture = fixtures.find(({ verdict }) => verdict === null);
  if (!fixture || outcome !== null) return undefined;
  const { a, b } = fixture.sides;
  if (a === null || b === null) throw new Error('A match is up before the one that leads to it.');
  return { fixture, sides: { a, b }, seed: `${setup.seed}-${verdicts.length + 1}` };
}

/** The fixture that the latest match belonged to. */
export function latestFixture({ fixtures }: CupState): Fixture | undefined {
  return fixtures.findLast(({ bye, draws, verdict }) => !bye && (verdict !== null || draws > 0));
}

/** Best first. */
export function placesOf({ setup: { form, entrants }, fixtures }: CupState): Standing[] {
  return (form === 'knockout' ? knockoutPlaces : tableOf)(range(entrants.length), fixtures);
}

/** Without replays and play-offs. */
export function countMatches(form: CupSetup['form'], entrants: number): number {
  if (form === 'round-robin') return (entrants * (entrants - 1)) / 2;
  return entrants > CUP_RULES.leastEntrants ? entrants : entrants - 1;
}
