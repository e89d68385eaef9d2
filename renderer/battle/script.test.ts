import { expect, it } from 'vitest';
import { playMatch } from '../../core/battle/match.ts';
import { EXAMPLE_SETUP } from '../../core/testing/arena.ts';
import { layOut, matchPositionAt, positionOfTick, tickAt } from './script.ts';

const match = playMatch(EXAMPLE_SETUP);
const script = layOut(match);

it('shows a tick for 60 ms', () => {
  expect(positionOfTick(script, 101) - positionOfTick(script, 100)).toBe(60);
});

it('shows each blow at its own tick, in its own pair', () => {
  for (const blow of script.blows) {
    expect(tickAt(script, blow.at)).toBeCloseTo(blow.tick, 8);
    expect(matchPositionAt(script, blow.at).slot).toBe(blow.slot);
  }
});

it('starts before the first blow, and ends after the last', () => {
  expect(matchPositionAt(script, 0)).toEqual({ slot: 0, landed: 0, over: false });
  expect(matchPositionAt(script, script.duration)).toEqual({
    slot: 2,
    landed: match.blows.length,
    over: true,
  });
});

it('seeks no further than the last instant of the match', () => {
  expect(tickAt(script, positionOfTick(script, 1000))).toBeCloseTo(745.95, 8);
  expect(positionOfTick(script, 1000)).toBeLessThan(script.duration);
});
