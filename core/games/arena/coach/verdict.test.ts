import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { bundledHeroes } from '../../../roster/bundled.ts';
import { range, sum } from '../../../shared/lists.ts';
import { createRandom } from '../../../shared/random.ts';
import { EXAMPLE_SETUP, STOCK_HEROES, stockTeam } from '../../../testing/arena.ts';
import { engineScore } from '../../../testing/brute-force.ts';
import { everyTeam, solved } from '../../../testing/solver.ts';
import { teamOdds } from '../analysis/odds.ts';
import { ordersOf } from '../analysis/orders.ts';
import { draftTurns } from '../draft.ts';
import { ELEMENTS } from '../../../battle/elements.ts';
import { playMatch } from '../../../battle/match.ts';
import { randomTeam } from '../../../battle/team.ts';
import { gradeScore } from './grades.ts';
import { gradeOrder, gradePick } from './grading.ts';
import { withTeam } from './luck.ts';
import { judgeDraft, judgePick, meetThreat } from './verdict.ts';

describe('the verdict on a pick', () => {
  const heroes = bundledHeroes(readFileSync('resources/FiveHouses.txt', 'utf8')).slice(4, 16);
  const solution = solved(heroes);
  const random = createRandom('verdicts', 'teams');
  const mixed = solution.mix.map(({ team }) => team);
  const judged = [...mixed, ...range(400).map(() => randomTeam(heroes, random))].map((a) => {
    const setup = { ...EXAMPLE_SETUP, teams: { a, b: random.pick(mixed) } };
    const graded = gradePick(a, 1000, solution);
    return { setup, graded, ...judgePick(setup, 'a', graded) };
  });
  const ofKind = (wanted: string) => {
    const found = judged.filter(({ kind }) => kind === wanted);
    expect(found).not.toEqual([]);
    return found;
  };

  it('names a team of best play, which wins when it is watched', () => {
    for (const { setup, threat } of judged.filter(({ kind }) => kind !== 'even')) {
      expect(mixed).toContain(threat);
      expect(playMatch(meetThreat(setup, 'a', threat)).winner).toBe('b');
    }
  });

  it('agrees with the grade', () => {
    for (const { graded } of ofKind('guess')) expect(graded.grade).toBe('Best');
    for (const { graded } of ofKind('slight')) expect(graded.grade).toBe('Good');
    for (const { graded } of ofKind('edge')) expect(graded.lost).toBeGreaterThan(0.1);
  });

  it('says beaten only of a team that loses most of its matches', () => {
    for (const { setup } of ofKind('beaten')) {
      const losses = solution.mix.map(
        ({ team, weight }) => weight * teamOdds(setup.teams.a, team, 1000).loss,
      );
      expect(sum(losses)).toBeGreaterThan(0.5);
    }
  });

  it('points to another environment when the threat was met, and did not win', () => {
    const team = stockTeam('Ursa', 'Gondar', 'Trasex');
    const threat = everyTeam(STOCK_HEROES).find((one) => {
      const { win, loss } = teamOdds(team, one, 1000);
      return win > 0 && loss > win;
    });
    const graded = gradePick(team, 1000, { ...solution, mix: [{ team: threat, weight: 1 }] });
    for (const environment of ELEMENTS) {
      const setup = { teams: { a: team, b: threat }, environment, limit: 1000 };
      const escaped = playMatch(setup).winner !== 'b';
      expect(judgePick(setup, 'a', graded).kind === 'elsewhere').toBe(escaped);
      expect(meetThreat(setup, 'a', threat).environment !== environment).toBe(escaped);
    }
  });

  it('is even for a team that no team of best play outscores', () => {
    const team = stockTeam('Troll', 'Ursa', 'Luna');
    const graded = gradePick(team, 1000, { ...solution, mix: [{ team, weight: 1 }] });
    expect(judgePick(withTeam(EXAMPLE_SETUP, 'a', team), 'a', graded).kind).toBe('even');
  });
});

describe('the verdict on a Draft', () => {
  const b = stockTeam('Gondar', 'Trasex', 'Treant Protector');
  const setups = ordersOf(stockTeam('Gyrycopter', 'Troll', 'Ursa')).map((a) => ({
    ...EXAMPLE_SETUP,
    teams: { a, b },
  }));
  const sound = setups.find((setup) => gradeOrder(setup, 'a').lost === 0);
  const unsound = setups.find((setup) => gradeOrder(setup, 'a').lost > 0);
  /** Side B begins, so the steps go B A B A A B B A. */
  const stepsLosing = (losses: Record<number, number>) =>
    draftTurns({ first: 'b', steps: [] }).map((turn, step) => ({
      ...turn,
      ...gradeScore(0, losses[step] ?? 0),
      name: `taken ${step}`,
      bestName: `best ${step}`,
      exact: true,
    }));

  it.each([
    [
      { 1: 0.2, 3: 0.5 },
      { kind: 'slip', step: { name: 'taken 3' }, reply: { name: 'taken 5' } },
    ],
    [
      { 0: 0.9, 1: 0.2 },
      { kind: 'slip', step: { action: 'ban' }, reply: { action: 'pick' } },
    ],
    [{ 7: 0.2 }, { kind: 'last-slip', step: { name: 'taken 7' } }],
    [
      { 0: 0.1, 6: 0.3 },
      { kind: 'spared', step: { name: 'taken 6' } },
    ],
    [{}, { kind: 'no-slip' }],
  ])('turns on the costliest step, of %j', (losses, verdict) => {
    expect(judgeDraft(sound, 'a', stepsLosing(losses))).toMatchObject(verdict);
  });

  it('turns on the order where that cost most, and names one that exploits it', () => {
    const { kind, threat } = judgeDraft(unsound, 'a', stepsLosing({ 1: 0.01 }));
    expect(kind).toBe('order-slip');
    expect(engineScore(unsound.teams.a, threat, 1000)).toBeLessThan(1);
    expect(judgeDraft(unsound, 'a', stepsLosing({ 1: 2 })).kind).toBe('slip');
  });

  it('keeps to the order when the steps cannot be graded', () => {
    expect(judgeDraft(sound, 'a').kind).toBe('order-sound');
    expect(judgeDraft(unsound, 'a').kind).toBe('order-slip');
  });
});
