import { expect, it } from 'vitest';
import { EXAMPLE_SETUP } from '../testing/arena.ts';
import { playMatch } from './match.ts';
import { matchState, type MatchPosition } from './state.ts';

const match = playMatch(EXAMPLE_SETUP);
const firstPair = match.blows.filter((blow) => blow.slot === 0).length;

it.each<[MatchPosition, string]>([
  [{ slot: 0, landed: 0, over: false }, 'fighting 700, waiting 527.6315, waiting 651'],
  [{ slot: 0, landed: 2, over: false }, 'fighting 665.5, waiting 527.6315, waiting 651'],
  [{ slot: 0, landed: firstPair, over: false }, 'survived 389.5, waiting 527.6315, waiting 651'],
  [{ slot: 1, landed: firstPair, over: false }, 'survived 389.5, fighting 527.6315, waiting 651'],
  [{ slot: 2, landed: match.blows.length, over: true }, 'survived 389.5, fallen 0, survived 330'],
])('shows side A at %j', (position, expected) => {
  const states = matchState(match, position).fighters.a;
  expect(states.map(({ status, health }) => `${status} ${health}`).join(', ')).toBe(expected);
});
