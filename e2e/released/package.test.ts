import { describe, expect, it } from 'vitest';
import * as core from '../../core/index.ts';
import { packageCalls } from './package-calls.ts';
import { departures, readRecording } from './recording.ts';

/** Advice that a player could not follow, or that was missing, and how it ends today. */
const REWORDED = new Map([
  ['roster.parseRoster.6.value.problems.0.message', 'write 1.01 or 1005.'],
  ['roster.parseRoster.10.value.notices.0.message', 'save it as \\"CSV UTF-8\\".'],
]);

function isReworded(departure: string): boolean {
  const ending = REWORDED.get(departure.slice(0, departure.indexOf(' is ')));
  return ending !== undefined && departure.includes(`${ending}", and was`);
}

describe('the package gives what the release gave', () => {
  const calls = packageCalls(core);
  for (const [name, recorded] of Object.entries(readRecording('package'))) {
    it(name, () => {
      const found = departures(recorded, calls[name](), name);
      expect(found.filter((one) => !isReworded(one)).slice(0, 10)).toEqual([]);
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
