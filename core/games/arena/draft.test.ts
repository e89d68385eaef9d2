import { describe, expect, it } from 'vitest';
import { range } from '../../shared/lists.ts';
import { draftPicks, draftTurns, nextTurn, openHeroes, startDraft, takeStep } from './draft.ts';
import type { Hero } from '../../battle/hero.ts';
import type { Draft } from './record.ts';

const heroes = range(9).map((index): Hero => {
  return { name: `H${index}`, element: 'Wood', health: 9, attack: 2, defense: 1, speed: 5 };
});
const names = (list: readonly Hero[]): string[] => list.map(({ name }) => name);
const finished: Draft = { first: 'b', steps: names(heroes.slice(0, 8)) };

describe('a Draft', () => {
  it('needs eight heroes', () => {
    expect(startDraft(heroes.slice(0, 8), 'a').ok).toBe(true);
    expect(startDraft(heroes.slice(0, 7), 'a')).toMatchObject({ error: { code: 'draft-too-few' } });
  });

  it.each([
    ['a', 'ban a, ban b, pick a, pick b, pick b, pick a, pick a, pick b'],
    ['b', 'ban b, ban a, pick b, pick a, pick a, pick b, pick b, pick a'],
  ] as const)('takes turns when %s wins the coin', (first, order) => {
    const turns = draftTurns({ first, steps: [] });
    expect(turns.map(({ action, side }) => `${action} ${side}`).join(', ')).toBe(order);
  });

  it('adds a step and passes the turn', () => {
    const after: Draft = { first: 'a', steps: ['H3'] };
    expect(takeStep({ first: 'a', steps: [] }, heroes, 'H3')).toEqual({ ok: true, value: after });
    expect(nextTurn(after)).toEqual({ side: 'b', action: 'ban' });
  });

  it.each([
    [['H0'], 'H0', 'draft-taken'],
    [['H0', 'H1', 'H2'], 'H2', 'draft-taken'],
    [[], 'Nobody', 'draft-unknown'],
    [finished.steps, 'H8', 'draft-over'],
  ])('after %j refuses %s', (steps, name, code) => {
    expect(takeStep({ first: 'a', steps }, heroes, name)).toMatchObject({ error: { code } });
  });

  it('ends with three picks a side, and no banned hero among them', () => {
    const { a, b } = draftPicks(finished, heroes);
    expect(names(b)).toEqual(['H2', 'H5', 'H6']);
    expect(names(a)).toEqual(['H3', 'H4', 'H7']);
    expect(names(openHeroes(finished, heroes))).toEqual(['H8']);
    expect(nextTurn(finished)).toBeUndefined();
  });
});
