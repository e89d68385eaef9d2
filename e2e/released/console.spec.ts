import { expect, ROOT, test } from '../support/game.ts';
import { consoleAnswers } from './console-calls.ts';
import { departures, readRecording } from './recording.ts';

test('each console command answers as the release did', () => {
  expect(departures(readRecording('console'), consoleAnswers(ROOT))).toEqual([]);
});
