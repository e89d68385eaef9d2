import { describe, expect, it } from 'vitest';
import { STOCK_HEROES, stockHero } from '../../../testing/arena.ts';
import { closeRoster, solved, withHarmlessHero } from '../../../testing/solver.ts';
import type { Hero } from '../../../battle/hero.ts';
import { balanceAroundLocks, balanceRoster, type BalancedHero } from './balance.ts';

function balanced(heroes: readonly Hero[]): BalancedHero[] {
  const result = balanceRoster(heroes, 1000);
  if (!result.ok) throw new RangeError(result.error.message);
  return result.value;
}

const withoutHealth = (hero: Hero): Hero => ({ ...hero, health: 0 });
const plus = (change: Partial<Hero>): Hero[] => [
  ...STOCK_HEROES,
  { ...stockHero('Sniper'), name: 'Newcomer', ...change },
];

describe('Balance', () => {
  it.each([
    ['the stock heroes', STOCK_HEROES],
    ['20 close heroes', closeRoster(20, 'balance')],
    ['a list with a hero that cannot hurt', plus({ attack: 0 })],
    ['a list with a hero of the least health', plus({ health: 0.01 })],
  ])('makes all of %s viable, by health alone', (_, heroes) => {
    const proposal = balanced(heroes);
    const after = proposal.map(({ hero }) => hero);
    expect(proposal.some(({ before }) => !before.viable)).toBe(true);
    expect(solved(after).standings.filter(({ viable }) => !viable)).toEqual([]);
    expect(after.map(withoutHealth)).toEqual(heroes.map(withoutHealth));
    for (const { health } of after) expect(Number(health.toFixed(2))).toBe(health);
  });

  it('leaves a balanced list as it is', () => {
    const heroes = balanced(STOCK_HEROES).map(({ hero }) => hero);
    expect(balanced(heroes).map(({ hero }) => hero)).toEqual(heroes);
  });

  it('names a hero that no health can mend, and leaves it alone', () => {
    const heroes = withHarmlessHero(STOCK_HEROES);
    const unmended = balanced(heroes).filter(({ after }) => !after.viable);
    expect(unmended.map(({ hero }) => hero)).toEqual([heroes.at(-1)]);
  });

  it.each([[['Sniper']], [['Troll']]])('brings the others to meet the locked %j', (locked) => {
    const { value } = balanceAroundLocks({ heroes: STOCK_HEROES, limit: 1000, locked });
    const after = value.map(({ hero }) => hero);
    expect(after).toEqual(expect.arrayContaining(locked.map(stockHero)));
    expect(solved(after).standings.filter(({ viable }) => !viable)).toEqual([]);
  });

  it('changes no locked hero, though one then stays weak', () => {
    const locked = STOCK_HEROES.slice(1).map(({ name }) => name);
    const { value } = balanceAroundLocks({ heroes: STOCK_HEROES, limit: 1000, locked });
    expect(value.slice(1).map(({ hero }) => hero)).toEqual(STOCK_HEROES.slice(1));
    expect(value.some(({ after }) => !after.viable)).toBe(true);
  });

  it('makes 30 heroes viable, and tells its progress', { timeout: 120_000 }, () => {
    const progress: number[] = [];
    const task = { heroes: closeRoster(30, 'balance'), limit: 1000, locked: [] };
    const { value } = balanceAroundLocks(task, (fraction) => progress.push(fraction));
    const { standings } = solved(value.map(({ hero }) => hero));
    expect(standings.filter(({ viable }) => viable)).toHaveLength(30);
    expect(progress.length).toBeGreaterThan(1);
    expect(progress).toEqual(progress.toSorted((one, other) => one - other));
  });

  it.each([2, 21])('refuses %i heroes', (size) => {
    expect(balanceRoster(closeRoster(size, 'size'), 1000)).toMatchObject({
      error: { message: `Balance takes 3 to 20 heroes; this list has ${size}.` },
    });
  });
});
