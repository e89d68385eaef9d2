// Writes the recordings from a built checkout of the release: npx tsx e2e/released/record.ts FOLDER
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Package from '../../core/index.ts';
import { consoleAnswers } from './console-calls.ts';
import { packageCalls } from './package-calls.ts';
import { writeRecording } from './recording.ts';

const release = resolve(process.argv[2]);
const core = (await import(pathToFileURL(join(release, 'core/index.ts')).href)) as typeof Package;
const calls = packageCalls(core);

const uncalled = Object.entries(core)
  .flatMap(([area, members]) =>
    typeof members === 'function' ? area : Object.keys(members).map((name) => `${area}.${name}`),
  )
  .filter((name) => !(name in calls));
if (uncalled.length > 0) throw new Error(`Nothing calls ${uncalled.join(', ')}.`);

const results = Object.entries(calls).map(([name, call]) => [name, call()] as const);
writeRecording('package', Object.fromEntries(results));
writeRecording('console', consoleAnswers(release));
