import { expect, it } from 'vitest';
import { stockTeam } from '../../../../core/testing/arena.ts';
import { leadSentence } from './lead.ts';

const threat = stockTeam('Troll', 'Ursa', 'Luna');
const step = { action: 'pick', name: 'Trasex', bestName: 'Troll', grade: 'Mistake' };
const reply = { action: 'ban', bestName: 'Ursa' };

it.each([
  [
    1,
    { kind: 'edge', threat },
    'Ti won, but a strong opponent would have the better chances, and could beat this team with Troll, Ursa, and Luna.',
  ],
  [
    -1,
    { kind: 'guess', threat },
    'Ti lost, but the pick was safe: a strong opponent could beat it with Troll, Ursa, and Luna only by guessing right.',
  ],
  [
    0,
    { kind: 'elsewhere', threat },
    'Ti drew, but in another environment a strong opponent would beat this team with the same Troll, Ursa, and Luna.',
  ],
  [
    -1,
    { kind: 'slip', step, reply },
    'Ti lost, and a strong opponent would punish the pick of Trasex, and go on to ban Ursa.',
  ],
  [
    1,
    { kind: 'last-slip', step: { ...step, grade: 'Good' }, threat },
    'Ti won, but picking Trasex would slightly help a strong opponent, who could then play Troll, Ursa, and Luna, in that order.',
  ],
  [
    1,
    { kind: 'spared', step },
    'Ti won with no wrong step, though a strong opponent would have picked Troll and not Trasex.',
  ],
  [1, 'waiting', 'Ti won, and Review is working out what a strong opponent would do.'],
])('begins with the result, of %d, and goes on to the verdict', (points, verdict, sentence) => {
  expect(leadSentence('Ti', points, verdict)).toBe(sentence);
});
