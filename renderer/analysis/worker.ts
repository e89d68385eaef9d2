import type { Solution } from '../../core/games/arena/analysis/solve.ts';
import type { Watch } from '../../core/games/arena/analysis/watch.ts';
import { JOBS, type RosterInput } from './jobs.ts';
import type { JobMessage, JobRequest } from './messages.ts';
import { solveOrRecall } from './recall.ts';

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

self.addEventListener('message', ({ data }: MessageEvent<JobRequest>) => {
  const solve = (roster: RosterInput): Solution => {
    const { key, solution } = solveOrRecall(roster, data.solutions, watch);
    send({ kind: 'solved', key, solution });
    return solution;
  };
  // `analyse` has matched the input to its job.
  send({ kind: 'done', output: JOBS[data.job](data.input as never, { watch, solve }) });
});
