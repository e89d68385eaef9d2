import { expect, it } from 'vitest';
import { bySlot } from '../../core/battle/hero.ts';
import { playMatch, playWith, type Match } from '../../core/battle/match.ts';
import { kitOf, NO_EXTRAS, type Power } from '../../core/battle/powers.ts';
import { EXAMPLE_SETUP, stockTeam } from '../../core/testing/arena.ts';
import { explainEnd, formatTick, logEntries, pairOutcome } from './narration.ts';
import { layOut } from './script.ts';

const PLAYERS = { a: 'Ti', b: 'Teo' };
const team = stockTeam('Sniper', 'Troll', 'Luna');
const MIRROR = { teams: { a: team, b: team }, environment: 'Metal', limit: 1000 } as const;

function logOf(match: Match): string[] {
  const lookOf = (name: string) => ({ name, rule: '', icon: '', color: '' });
  return logEntries(PLAYERS, match, layOut(match), lookOf).map(({ actor, text }) =>
    [actor, ' ', ...(typeof text === 'string' ? [text] : text.map((span) => span.text))].join(''),
  );
}

it('says whose hero strikes and falls, only where both sides field it', () => {
  const teams = { a: team, b: stockTeam('Ursa', 'Gondar', 'Sniper') };
  const match = playMatch({ teams, environment: 'Metal', limit: 5000 });
  expect(new Set(logOf(match).map((line) => line.replace(/ (hits|falls).*/, '')))).toEqual(
    new Set(['Ti’s Sniper', 'Ursa', 'Troll', 'Gondar', 'Luna', 'Teo’s Sniper']),
  );
  expect(pairOutcome(PLAYERS, match, match.pairs[0])).toMatch(/^Ti’s Sniper fell at/);
});

it('gives each act of a power a line under its name, and a moment to step to', () => {
  const powers: Power[] = [
    { id: 'Ambush', onOpen: (_self, foe, field) => field.hurt(foe, 20) },
    { id: 'Thorns', afterStruck: (_self, foe, field) => field.hurt(foe, 3) },
  ];
  const armed = { ...NO_EXTRAS, healthPercent: 50, kit: kitOf(powers) };
  const match = playWith(EXAMPLE_SETUP, { a: bySlot(() => armed), b: bySlot(() => NO_EXTRAS) });
  expect(logOf(match).slice(0, 4)).toEqual([
    'Ambush deals 20',
    'Treant Protector hits for 60',
    expect.stringMatching(/^Sniper hits for/),
    'Thorns deals 3',
  ]);

  const { events, blows, stops } = layOut(match);
  const times = events.map(({ at }) => at);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect(stops.slice(0, 2)).toEqual([events[0].at, blows[0].at]);
  expect(events[0].at).toBeLessThan(blows[0].at);
});

it.each([
  [EXAMPLE_SETUP, '2 survivors to 1, after 745.95 ticks.'],
  [MIRROR, 'No survivors, after 839.6 ticks.'],
  [{ ...MIRROR, limit: 100 }, '3 survivors each, at the time limit of 100 ticks.'],
])('explains end %#', (setup, text) => {
  expect(explainEnd(playMatch(setup))).toBe(text);
});

it('rounds a tick as its decimal reads', () => {
  expect([0, 1.005, 292.6].map(formatTick)).toEqual(['0.00', '1.01', '292.60']);
});
