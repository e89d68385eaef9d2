import { describe, expect, it } from 'vitest';
import { newPlayerId } from '../../../players/identity.ts';
import { range, sum } from '../../../shared/lists.ts';
import { createRandom } from '../../../shared/random.ts';
import { difficultyOf, endlessIdNear, teamsIn, tierOf } from './endless.ts';
import { openStep, prospectsOf, ratingAfter, ratingSteps, withLatestTurn } from './rating.ts';
import { blankRecord, joinPuzzleRecords, recordsOf, withGivingUp, withHint } from './records.ts';
import { summaryOf } from './summary.ts';

const known = (name) => ({ id: newPlayerId(name), name, claims: [] });
const [TI, TEO] = [known('Ti'), known('Teo')];
const solved = { day: '2027-01-01', team: ['A', 'B', 'C'] };
/** Its difficulty is 1200, the first rating. */
const even = { ...blankRecord(TI, 'endless-4-3-a'), turn: 1 };
const ratingOf = (records) => ratingAfter(ratingSteps(records));

/** A player who is right with some chance at each try, and gives up after three misses. */
function career(seed, length, chanceAt, player = TI) {
  const random = createRandom(seed, 'player');
  const records = [];
  for (const turn of range(length)) {
    const id = endlessIdNear(ratingOf(records), `${seed}${turn}`);
    const record = withLatestTurn(blankRecord(player, id), records);
    const misses = range(3).findIndex(() => random.fraction() < chanceAt(tierOf(id)));
    records.push(
      misses < 0 ? withGivingUp({ ...record, misses: 3 }) : { ...record, misses, solved },
    );
  }
  return records;
}

const ofStrength = (strength) => (tier) => 1 / (1 + 10 ** ((difficultyOf(tier) - strength) / 400));

describe('one puzzle', () => {
  it.each([
    [{}, 0],
    [{ solved }, 32],
    [{ misses: 1 }, -11],
    [{ hints: 1 }, -11],
    [{ misses: 1, solved }, 10],
    [{ misses: 1, hints: 1, solved }, -10],
    [{ misses: 9, solved }, -32],
    [{ misses: 9 }, -32],
    [{ gaveUp: true }, -32],
  ])('at even odds, %j moves the rating by %i', (facts, change) => {
    expect(ratingOf([{ ...even, ...facts }])).toBe(1200 + change);
  });

  it('gives more for a harder puzzle, and takes less', () => {
    const [{ stake }] = ratingSteps([{ ...even, puzzle: 'endless-4-1-a' }]);
    expect(stake).toMatchObject({ points: 64, gain: 55, loss: 9 });
  });

  it.each(range(5))('after %i misses, foretells just what each move then does', (misses) => {
    const record = { ...even, puzzle: 'endless-4-2-a', misses };
    const [step] = ratingSteps([record]);
    expect(prospectsOf(step)).toEqual({
      solve: ratingOf([{ ...record, solved }]) - step.after,
      slip: step.after - ratingOf([withHint(record)]),
      giveUp: step.after - ratingOf([withGivingUp(record)]),
    });
  });

  it('is worth half after the first ten', () => {
    const points = ratingSteps(career('a', 12, () => 1)).map(({ stake }) => stake.points);
    expect(points.slice(8)).toEqual([64, 64, 32, 32]);
  });

  it('gives no rating until it counts, and the ladder never does', () => {
    const rung = { ...blankRecord(TI, 'speed-1'), solved };
    expect(summaryOf([even, rung], solved.day).rating).toBeUndefined();
    expect(summaryOf([withHint(even), rung], solved.day)).toMatchObject({
      rating: 1189,
      unfinished: 1200,
    });
  });
});

describe('simulated players', () => {
  /** Of puzzles 81 to 120. */
  const latestDifficulties = (seed, chanceAt) =>
    ratingSteps(career(seed, 120, chanceAt))
      .slice(80)
      .map(({ tier }) => difficultyOf(tier));
  const settledAt = (seed, chanceAt) => sum(latestDifficulties(seed, chanceAt)) / 40;

  it.each(['a', 'b', 'c'])('get harder puzzles the stronger they are, on seed %s', (seed) => {
    const [weak, middling, strong] = [700, 1200, 1800].map((strength) =>
      settledAt(seed, ofStrength(strength)),
    );
    expect(weak).toBeLessThan(1050);
    expect(middling).toBeGreaterThan(weak + 200);
    expect(strong).toBeGreaterThan(middling + 300);
  });

  it('sink to easy puzzles if they only guess', () => {
    expect(settledAt('a', (tier) => tier.solutions / teamsIn(tier))).toBeLessThan(1050);
  });

  it('reach the hardest puzzles if they never miss, and the easiest if they always do', () => {
    const dealt = (chance) => new Set(latestDifficulties('a', () => chance));
    expect(dealt(1)).toEqual(new Set([1943, 1981, 2143]));
    expect(dealt(0)).toEqual(new Set([800, 917, 1000]));
  });
});

describe('records from two places', () => {
  const here = career('here', 15, ofStrength(1500));

  it('give one rating in either order, from every puzzle of both', () => {
    const there = [...here.slice(0, 5), ...career('there', 12, ofStrength(900)).slice(5)];
    const steps = ratingSteps(joinPuzzleRecords(here, there));
    expect(steps).toHaveLength(22);
    expect(ratingSteps(joinPuzzleRecords(there, here))).toEqual(steps);
    expect(ratingOf(joinPuzzleRecords(here, here.slice(0, 5)))).toBe(ratingOf(here));
  });

  it('keep the slips of one PC against a clean solution on the other', () => {
    expect(ratingOf(joinPuzzleRecords([withHint(even)], [{ ...even, solved }]))).toBe(1210);
    expect(ratingOf(joinPuzzleRecords([{ ...even, solved }], [withGivingUp(even)]))).toBe(1168);
  });

  it('leave a puzzle in play, which then comes last', () => {
    const joined = joinPuzzleRecords(here, [even]);
    const { record } = openStep(ratingSteps(joined));
    expect(withLatestTurn(record, joined)).toEqual({ ...even, turn: 16 });
  });

  it('follow a rename and a merge, and part again when that is undone', () => {
    const teos = career('teo', 8, ofStrength(900), TEO);
    const all = [...here, ...teos];
    const renamed = { ...TI, name: 'Tí' };
    const merged = { ...TEO, fate: { revision: 1, into: TI.id } };
    expect(ratingOf(recordsOf(all, [renamed, TEO], renamed))).toBe(ratingOf(here));
    expect(ratingSteps(recordsOf(all, [TI, merged], TI))).toHaveLength(23);
    expect(ratingOf(recordsOf(all, [TI, { ...TEO, fate: { revision: 2 } }], TEO))).toBe(
      ratingOf(teos),
    );
  });
});
