import { setImmediate } from 'node:timers/promises';
import type { Work } from '../../core/shared/work.ts';

const SLICE_MS = 4;

/** Runs long work a few milliseconds at a time, so that the process answers all the while. */
export async function inSlices<Value>(work: Work<Value>): Promise<Value> {
  for (let until = performance.now() + SLICE_MS; ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < until) continue;
    await setImmediate();
    until = performance.now() + SLICE_MS;
  }
}
