import { expect, it } from 'vitest';
import { EXAMPLE_SETUP, stockTeam } from '../testing/arena.ts';
import { playMatch, type MatchSetup } from './match.ts';
import { explainResult, formatResult } from './result-text.ts';

const PLAYERS = { a: 'Ti', b: 'Teo' };
const team = stockTeam('Sniper', 'Troll', 'Luna');
const MIRROR: MatchSetup = { teams: { a: team, b: team }, environment: 'Metal', limit: 1000 };

it('writes the result with the stats that each hero fought with', () => {
  expect(formatResult(PLAYERS, playMatch(EXAMPLE_SETUP)).split('\n')).toEqual([
    'Ti win',
    'Team Ti - Team Teo',
    'Treant Protector;Wood;389.5;62;1.5;41.8 - Sniper;Fire;0;36;2;35.09',
    'Trasex;Metal;0;40;2;27 - Lanaya;Water;96;53;4;29',
    'Troll;Earth;330;52.8;2.5;14.85 - Naga Siren;Water;0;56;3;32',
  ]);
});

it('calls a draw a draw', () => {
  expect(formatResult(PLAYERS, playMatch(MIRROR))).toMatch(/^Draw\n/);
});

it.each([
  [EXAMPLE_SETUP, '2 survivors to 1, after 745.95 ticks.'],
  [MIRROR, 'No survivors, after 839.6 ticks.'],
  [{ ...MIRROR, limit: 100 }, '3 survivors each, at the time limit of 100 ticks.'],
])('explains result %#', (setup, text) => {
  expect(explainResult(playMatch(setup))).toBe(text);
});
