import { expose } from 'comlink';
import type { Solution } from '../../core/games/arena/analysis/solve.ts';
import type { Watch } from '../../core/games/arena/analysis/watch.ts';
import type { Report } from '../workers/thinker.svelte.ts';
import { JOBS, type JobName, type RosterInput } from './jobs.ts';
import { solveOrRecall, type Solutions } from './recall.ts';

const SMALLEST_STEP_REPORTED = 0.01;

interface JobRequest {
  readonly job: JobName;
  readonly input: unknown;
  readonly solutions: Solutions;
}

/** A worker does not outlive its job, so it hands back what it has solved for the next one. */
function run(
  { job, input, solutions }: JobRequest,
  report: Report,
): { output: unknown; solved: Solutions } {
  const solved = new Map<string, Solution>();
  let reported = 0;
  const watch: Watch = {
    now: () => performance.now(),
    report(fraction) {
      if (Math.abs(fraction - reported) < SMALLEST_STEP_REPORTED) return;
      reported = fraction;
      report(fraction);
    },
  };
  const solve = (roster: RosterInput): Solution => {
    const { key, solution } = solveOrRecall(roster, solutions, watch);
    solved.set(key, solution);
    return solution;
  };
  // `Job` has matched the input to its job.
  return { output: JOBS[job](input as never, { watch, solve }), solved };
}

const tasks = { run };
export type AnalysisTasks = typeof tasks;
expose(tasks);
