import { describe, expect, it } from 'vitest';
import * as core from '../../core/index.ts';
import { packageCalls } from './package-calls.ts';
import { departures, readRecording } from './recording.ts';

describe('the package gives what the release gave', () => {
  const calls = packageCalls(core);
  for (const [name, recorded] of Object.entries(readRecording('package'))) {
    it(name, () => {
      expect(departures(recorded, calls[name]()).slice(0, 10)).toEqual([]);
    });
  }
});

it('plays on from a Survival state that a script saved with the release', () => {
  const [saved] = readRecording('package')['survival.startingState'];
  const { applyAction, startingState, CHARACTERS } = core.survival;
  const eventsFrom = (state) => applyAction(state, 'cave').value.beats.map(({ event }) => event);
  expect(eventsFrom(saved)).toEqual(eventsFrom(startingState(CHARACTERS.samurai, 'OAK')));
});

it('allows an added key, and no other change', () => {
  const recorded = { list: [1, { most: '<Infinity>' }], none: null };
  expect(departures(recorded, { list: [1, { most: Infinity, more: 1 }], none: null })).toEqual([]);
  expect(departures(recorded, { list: [2, {}] })).toHaveLength(3);
  expect(departures(recorded, { list: [1, { most: Infinity }, 3], none: null })).toEqual([
    '.list is 3 long, and was 2 long',
  ]);
});
