import { solveRoster, type Solution } from '../../core/arena/analysis/solve.ts';
import type { Watch } from '../../core/arena/analysis/watch.ts';
import { rosterHash } from '../../core/roster/hash.ts';
import { JOBS, type RosterInput } from './jobs.ts';
import type { JobMessage, JobRequest } from './messages.ts';

const SMALLEST_STEP_REPORTED = 0.01;

function send(message: JobMessage): void {
  self.postMessage(message);
}

let reported = 0;

const watch: Watch = {
  now: () => performance.now(),
  report(fraction) {
    if (Math.abs(fraction - reported) < SMALLEST_STEP_REPORTED) return;
    reported = fraction;
    send({ kind: 'progress', fraction });
  },
};

function solveOrRecall({ heroes, limit }: RosterInput, known: JobRequest['solutions']): Solution {
  const key = `${rosterHash(heroes)} ${limit}`;
  let solution = known.get(key);
  if (!solution) {
    const solved = solveRoster(heroes, limit, watch);
    if (!solved.ok) throw new RangeError(solved.error.message);
    solution = solved.value;
  }
  send({ kind: 'solved', key, solution });
  return solution;
}

self.addEventListener('message', ({ data }: MessageEvent<JobRequest>) => {
  const solve = (roster: RosterInput): Solution => solveOrRecall(roster, data.solutions);
  // `analyse` has matched the input to its job.
  send({ kind: 'done', output: JOBS[data.job](data.input as never, { watch, solve }) });
});
