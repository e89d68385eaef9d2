import { expect, it } from 'vitest';
import { replayRun } from '../../../../core/games/survival/replay.ts';
import { exampleRun, neverFlee, playedOut } from '../../../../core/testing/survival.ts';
import { encounterFrom, encounterStart, timelineOf } from './timeline.ts';

const { beats } = replayRun(playedOut(exampleRun({ actions: ['safe-house'] }), neverFlee('mine')));

it('grows without moving what has been shown', () => {
  const shorter = timelineOf(beats.slice(0, 4));
  const longer = timelineOf(beats);
  expect(longer.cues.slice(0, 4)).toEqual(shorter.cues);
  expect(longer.cues[4]?.at).toBeGreaterThanOrEqual(shorter.duration);
});

it('gives each cue the encounter that it belongs to, with one monster at most', () => {
  const { cues } = timelineOf(beats);
  cues.forEach((cue, index) => {
    const encounter = encounterFrom(cues, encounterStart(cues, index));
    expect(encounter).toContain(cue);
    expect(encounter.slice(1).map(({ event }) => event.kind)).not.toContain('met');
  });
});
