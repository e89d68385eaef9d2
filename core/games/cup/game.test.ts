import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { isEarned } from '../../progress/achievements.ts';
import { range } from '../../shared/lists.ts';
import { createRandom } from '../../shared/random.ts';
import { CUP } from '../index.ts';
import { cupAchievements } from './achievements.ts';
import { isByLot, loserOf, winnerOf, type Verdict } from './fixtures.ts';
import {
  actionsIn,
  applyAction,
  countMatches,
  FORMS,
  nextMatch,
  placesOf,
  start,
  VERDICTS,
  type CupAction,
  type CupSetup,
  type CupState,
} from './game.ts';
import { tableOf } from './standings.ts';

const SIZES = [3, 4, 5, 6, 7, 8];

function setupOf(form: CupSetup['form'], size: number, seed = 'SEED'): CupSetup {
  const entrants = range(size).map((index) => ({ player: `Player ${index}` }));
  return { seed, form, entrants, host: 'dice', terms: null };
}

function act(state: CupState, action: CupAction | 'abandon'): CupState {
  const step = applyAction(state, action);
  if (!step.ok) throw new Error(step.error.message);
  return step.value.state;
}

function playOut(setup: CupSetup, judge: (a: number, b: number) => Verdict): CupState {
  let state = start(setup);
  for (let next = nextMatch(state); next; next = nextMatch(state)) {
    state = act(state, { verdict: judge(next.sides.a, next.sides.b) });
  }
  return state;
}

const lowerWins = (a: number, b: number): Verdict => (a < b ? 'a' : 'b');

/** "01" is a win of entrant 0 over entrant 1. Any other match is drawn. */
function wins(...pairs: string[]): (a: number, b: number) => Verdict {
  return (a, b) => (pairs.includes(`${a}${b}`) ? 'a' : pairs.includes(`${b}${a}`) ? 'b' : 'draw');
}

const placeByEntrant = (state: CupState): number[] =>
  placesOf(state)
    .sort((one, other) => one.entrant - other.entrant)
    .map(({ place }) => place);

describe('a knockout', () => {
  test.each([
    [3, 1, [1, 2, 3]],
    [4, 0, [1, 2, 3, 4]],
    [5, 3, [1, 2, 3, 4, 5]],
    [6, 2, [1, 2, 3, 4, 5, 5]],
    [7, 1, [1, 2, 3, 4, 5, 5, 5]],
    [8, 0, [1, 2, 3, 4, 5, 5, 5, 5]],
  ])('of %i has %i byes, all in the first round', (size, byes, places) => {
    const state = playOut(setupOf('knockout', size), lowerWins);
    expect(state.fixtures.filter(({ bye }) => bye).map(({ round }) => round)).toEqual(
      range(byes).map(() => 1),
    );
    expect(placesOf(state).map(({ place }) => place)).toEqual(places);
    expect(placesOf(state)[0].entrant).toBe(0);
  });

  test('puts the finalists first, and then the winner of the match for third place', () => {
    const state = playOut(setupOf('knockout', 6), lowerWins);
    const [third, final] = state.fixtures.slice(-2);
    expect([third.stage, final.stage]).toEqual(['third-place', 'final']);
    expect(
      placesOf(state)
        .map(({ entrant }) => entrant)
        .slice(0, 4),
    ).toEqual([final, third].flatMap((fixture) => [winnerOf(fixture), loserOf(fixture)]));
  });

  test('gives its bye by lot, and two byes to different halves', () => {
    const byes = range(40).map((seed) => start(setupOf('knockout', 3, `S${seed}`)).fixtures[0]);
    expect(new Set(byes.map(winnerOf))).toEqual(new Set([0, 1, 2]));
    const quarters = start(setupOf('knockout', 6)).fixtures.slice(0, 4);
    expect(quarters.map(({ bye }) => bye)).toEqual([true, false, true, false]);
  });

  test('plays a draw again under another seed, and decides by lot after the third', () => {
    const first = start(setupOf('knockout', 4));
    const twice = act(act(first, { verdict: 'draw' }), { verdict: 'draw' });
    expect(nextMatch(twice)?.sides).toEqual(nextMatch(first)?.sides);
    expect(nextMatch(twice)?.seed).not.toBe(nextMatch(first)?.seed);
    expect(isByLot(act(twice, { verdict: 'b' }).fixtures[0])).toBe(false);
    const thrice = act(twice, { verdict: 'draw' });
    expect(isByLot(thrice.fixtures[0])).toBe(true);
    expect(nextMatch(thrice)?.fixture).toBe(thrice.fixtures[1]);
  });
});

describe('a round robin', () => {
  test.each(SIZES)('of %i pairs everyone once, and nobody twice in a round', (size) => {
    const { fixtures } = start(setupOf('round-robin', size));
    const pairs = fixtures.map(({ sides }) => [sides.a, sides.b].sort().join());
    expect(new Set(pairs).size).toBe((size * (size - 1)) / 2);
    const seats = fixtures.flatMap(({ round, sides }) => [
      `${round} ${sides.a}`,
      `${round} ${sides.b}`,
    ]);
    expect(new Set(seats).size).toBe(2 * fixtures.length);
  });

  test('gives 2 for a win and 1 for a draw, and shares a lower place', () => {
    const state = playOut(setupOf('round-robin', 3), wins('01', '02'));
    expect(tableOf(range(3), state.fixtures)).toEqual([
      { entrant: 0, place: 1, wins: 2, draws: 0, losses: 0, points: 4 },
      { entrant: 1, place: 2, wins: 0, draws: 1, losses: 1, points: 1 },
      { entrant: 2, place: 2, wins: 0, draws: 1, losses: 1, points: 1 },
    ]);
  });

  test('parts level points by the match between the two, before wins', () => {
    // 0 and 1 have 4 points. 1 has two wins, but lost to 0.
    const state = playOut(setupOf('round-robin', 4), wins('01', '12', '13', '23'));
    expect(placeByEntrant(state)).toEqual([1, 2, 3, 4]);
  });

  test('then by wins', () => {
    // 0 and 1 have 3 points, and drew. Only 1 has a win.
    const state = playOut(setupOf('round-robin', 4), wins('12', '31', '32'));
    expect(placeByEntrant(state)).toEqual([3, 2, 4, 1]);
  });

  test('ends in a play-off when nothing parts the leaders', () => {
    const state = playOut(setupOf('round-robin', 3), wins('01', '12', '20'));
    const playOff = state.fixtures.filter(({ stage, bye }) => stage === 'play-off' && !bye);
    expect(playOff).toHaveLength(2);
    expect(placesOf(state)[0].entrant).toBe(winnerOf(playOff[1]));
    expect(placesOf(state).map(({ place }) => place)).toEqual([1, 2, 2]);
  });
});

describe.each(FORMS)('any %s', (form) => {
  test.each(SIZES)('of %i ends with one champion, whatever the results', (size) => {
    expect(playOut(setupOf(form, size), lowerWins).verdicts).toHaveLength(countMatches(form, size));
    for (const seed of range(12)) {
      const random = createRandom(`${seed}`, 'results');
      const judge = (): Verdict => (seed === 0 ? 'draw' : random.pick(VERDICTS));
      const state = playOut(setupOf(form, size, `S${seed}`), judge);
      expect([state.outcome, actionsIn(state)]).toEqual(['finished', []]);
      expect(placesOf(state).filter(({ place }) => place === 1)).toHaveLength(1);
      expect(applyAction(state, { verdict: 'a' }).ok).toBe(false);
    }
  });

  test('seats a person on side A against an NPC', () => {
    const entrants = [{ level: 'random' }, { level: 'greedy' }, { player: 'Ti' }];
    for (const seed of range(10)) {
      const setup = { ...setupOf(form, 3, `S${seed}`), entrants };
      const { fixtures } = playOut(setup, () => 'a');
      expect(fixtures.map(({ sides }) => sides.b)).not.toContain(2);
    }
  });
});

test('a host’s moves are kept until the result, and an abandoned Cup has no next match', () => {
  const moved = act(start(setupOf('knockout', 4)), { move: 'first' });
  expect(moved.moves).toEqual(['first']);
  expect(act(moved, { verdict: 'a' }).moves).toEqual([]);
  expect(nextMatch(act(moved, 'abandon'))).toBeUndefined();
});

test('a Cup that cannot be played is refused', () => {
  const good = setupOf('knockout', 3);
  const withEntrant = (seat: unknown): unknown => ({ ...good, entrants: [...good.entrants, seat] });
  expect(v.is(CUP.setupSchema, withEntrant({ level: 'greedy' }))).toBe(true);
  for (const bad of [
    setupOf('knockout', 2),
    setupOf('knockout', 9),
    withEntrant(good.entrants[0]),
    withEntrant({ level: 'veteran' }),
    { ...good, host: 'survival' },
    { ...good, host: 'arena', terms: { format: 'secret', minutes: 1, heroes: [], figures: [] } },
  ]) {
    expect([v.is(CUP.setupSchema, bad), v.is(CUP.choicesSchema, bad)]).toEqual([false, false]);
  }
});

test('achievements go to each entrant of a finished Cup, by how they did', () => {
  const earned = (name: string, ...cups: CupState[]): string[] =>
    cupAchievements(cups, ({ player }) => player === name)
      .filter(isEarned)
      .map(({ id }) => id);
  const small = playOut(setupOf('round-robin', 3), lowerWins);
  const league = playOut(setupOf('round-robin', 4), lowerWins);
  const large = playOut(setupOf('knockout', 8), lowerWins);

  expect(earned('Player 0', small)).toEqual(['contender', 'silverware']);
  expect(earned('Player 0', small, league, large)).toEqual([
    'contender',
    'silverware',
    'clean-sweep',
    'full-field',
    'dynasty',
  ]);
  expect(earned('Player 1', small, league, large)).toEqual(['contender']);
  expect(earned('Player 7', small, league)).toEqual([]);
  expect(earned('Player 0', act(start(setupOf('knockout', 4)), 'abandon'))).toEqual([]);
});
