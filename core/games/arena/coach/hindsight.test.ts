import { describe, expect, it } from 'vitest';
import { itemAt, range } from '../../../shared/lists.ts';
import { createRandom } from '../../../shared/random.ts';
import { bySide, otherSide, SIDES } from '../../../shared/sides.ts';
import { EXAMPLE_SETUP, STOCK_HEROES, stockTeam } from '../../../testing/arena.ts';
import { closeRoster, everyTeam, namesOf } from '../../../testing/solver.ts';
import { ordersOf } from '../analysis/orders.ts';
import { draftPicks } from '../draft.ts';
import { ELEMENTS } from '../../../battle/elements.ts';
import { bySlot, type Hero, type Team } from '../../../battle/hero.ts';
import { playMatch } from '../../../battle/match.ts';
import type { Draft } from '../record.ts';
import { randomTeam } from '../../../battle/team.ts';
import { changeSize } from './change.ts';
import { decidingPair } from './deciding-pair.ts';
import { reviewHindsight } from './hindsight.ts';
import { weighLuck, withTeam } from './luck.ts';
import { fitsRoster, spareHeroes } from './offer.ts';
import { smallestChange } from './smallest-change.ts';

/** Heroes that deal 10 every `speed` ticks, and differ only in health. */
function withHealth(healths: readonly number[], speed = 10): Team {
  return bySlot((slot) => {
    const health = itemAt(healths, slot);
    return { name: `${health} at ${slot}`, element: 'Fire', health, attack: 10, defense: 0, speed };
  });
}

function drafted(heroes: readonly Hero[]) {
  const draft: Draft = { first: 'a', steps: heroes.slice(0, 8).map(({ name }) => name) };
  const picks = draftPicks(draft, heroes);
  const teams = bySide((side) => bySlot((slot) => itemAt(picks[side], slot)));
  return { setup: { ...EXAMPLE_SETUP, teams }, draft, heroes };
}

describe('the deciding pair', () => {
  it.each([
    { a: [300, 50, 120], b: [100, 100, 100], slot: 2, reason: 'closer' },
    { a: [100, 50, 100], b: [100, 100, 100], slot: 1, reason: 'only' },
    { a: [200, 9000, 10], b: [100, 9000, 100], slot: 0, reason: 'only' },
    { a: [110, 300, 200], b: [100, 100, 100], slot: 1, reason: 'sweep' },
    { a: [200, 50, 9000], b: [100, 100, 9000], slot: 2, reason: 'clock' },
    { a: [200, 50, 100], b: [100, 100, 100], slot: 1, reason: 'level' },
    { a: [100, 100, 100], b: [100, 100, 100], slot: 2, reason: 'all-fell' },
  ])('of $a against $b is at $slot: $reason', ({ a, b, slot, reason }) => {
    const teams = { a: withHealth(a), b: withHealth(b) };
    const match = playMatch({ teams, environment: 'Fire', limit: 1000 });
    expect(decidingPair(match)).toMatchObject({ pair: { slot }, reason });
  });
});

describe('hindsight', () => {
  it('counts a swap, a rotation, a new hero, and a new hero with a move as ever larger', () => {
    const sizes = [
      stockTeam('Ursa', 'Troll', 'Luna'),
      stockTeam('Ursa', 'Luna', 'Troll'),
      stockTeam('Troll', 'Sniper', 'Luna'),
      stockTeam('Ursa', 'Troll', 'Sniper'),
      stockTeam('Troll', 'Gondar', 'Sniper'),
    ].map((team) => changeSize(stockTeam('Troll', 'Ursa', 'Luna'), team));
    expect(sizes).toEqual([...new Set(sizes)].sort((one, other) => one - other));
  });

  it('has nothing to change in a team that wins everywhere', () => {
    const team = stockTeam('Troll', 'Ursa', 'Luna');
    const setup = withTeam(EXAMPLE_SETUP, 'a', team);
    expect(reviewHindsight({ setup, heroes: STOCK_HEROES }, 'a')).toMatchObject({
      change: { alternative: undefined, exact: true },
      answer: { alternative: { team, score: 1 }, exact: true },
    });
  });

  it('says what is given up by a team that does better in only one respect', () => {
    const heroes = closeRoster(6, 'prices');
    const prices = everyTeam(heroes).flatMap((team, index) => {
      const enemy = randomTeam(heroes, createRandom(String(index), 'enemy'));
      return ELEMENTS.map((environment) => {
        const setup = { teams: { a: team, b: enemy }, environment, limit: 1000 };
        const { alternative, price } = smallestChange(setup, 'a', []);
        const played = weighLuck(setup, 'a');
        const others = ordersOf(team).map((order) => weighLuck(withTeam(setup, 'a', order), 'a'));
        const higher = others.some(({ score }) => score > played.score) && 'result';
        const better = others.some(({ result }) => result > played.result) && 'score';
        expect(price ?? false).toBe(!alternative && (higher || better));
        return price;
      });
    });
    expect(new Set(prices)).toEqual(new Set([undefined, 'score', 'result']));
  });

  it('after a Draft offers no hero that was banned, or that the other side picked', () => {
    const found = range(12).flatMap((seed) => {
      const reviewed = drafted(createRandom(String(seed), 'draft').sample(STOCK_HEROES, 10));
      return SIDES.flatMap((side) => {
        const { change, answer } = reviewHindsight(reviewed, side);
        const closed = [...reviewed.heroes.slice(0, 2), ...reviewed.setup.teams[otherSide(side)]];
        const offered = [...answer.alternative.team, ...(change.alternative?.team ?? [])];
        expect(offered.filter((hero) => closed.includes(hero))).toEqual([]);
        return offered.filter((hero) => !reviewed.setup.teams[side].includes(hero));
      });
    });
    expect(found.length).toBeGreaterThan(0);
  });

  it('without the roster keeps to the heroes that fought, and after a Draft to a side’s own', () => {
    const { setup, draft } = drafted(STOCK_HEROES);
    expect(spareHeroes({ setup }, 'a')).toEqual(setup.teams.b);
    expect(spareHeroes({ setup, draft }, 'a')).toEqual([]);
  });

  it('tries each of 10,000 heroes as a single change', () => {
    const teams = { a: withHealth([200, 50, 40]), b: withHealth([100, 900, 900], 1) };
    const wall: Hero = { ...itemAt(teams.a, 0), name: 'Wall', attack: 0, defense: 10 };
    const crowd = closeRoster(9993, 'crowd').map((hero) => ({ ...hero, health: 1, defense: 0 }));
    const heroes = [...teams.a, ...teams.b, ...crowd, wall];
    const { change, answer } = reviewHindsight({ setup: { ...EXAMPLE_SETUP, teams }, heroes }, 'a');
    expect(namesOf(change.alternative?.team ?? [])).toBe('Wall, 50 at 1, 40 at 2');
    expect(change).toMatchObject({ alternative: { result: 0 }, exact: true });
    expect(answer.alternative.score).toBeGreaterThanOrEqual(0);
  });
});

describe('a roster', () => {
  const reviewed = drafted(STOCK_HEROES);
  const { setup, draft } = reviewed;

  it('fits the matches that were played with it', () => {
    expect(fitsRoster({ setup }, STOCK_HEROES)).toBe(true);
    expect(fitsRoster(reviewed, STOCK_HEROES)).toBe(true);
  });

  it('does not fit other stats, an unknown or repeated step, or a team that was not drafted', () => {
    const edited = STOCK_HEROES.map((hero) => ({ ...hero, speed: hero.speed + 1 }));
    const banning = (name: string): Draft => ({ ...draft, steps: draft.steps.with(0, name) });
    expect(fitsRoster({ setup }, edited)).toBe(false);
    expect(fitsRoster({ setup, draft: banning('Nobody') }, STOCK_HEROES)).toBe(false);
    expect(fitsRoster({ setup, draft: banning('Troll') }, STOCK_HEROES)).toBe(false);
    expect(fitsRoster({ setup, draft: { ...draft, first: 'b' } }, STOCK_HEROES)).toBe(false);
  });
});
