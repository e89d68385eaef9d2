import { isCancelled } from '../workers/cancelled.ts';
import type { JobInput, JobName, JobOutput } from './jobs.ts';
import { recalled, remember, startThinker } from './client.ts';

/** One job as reactive state. Starting it again drops the run before. */
export class Job<Name extends JobName> {
  status = $state<'idle' | 'running' | 'done' | 'stopped'>('idle');
  fraction = $state(0);
  output = $state.raw<JobOutput<Name>>();

  readonly #name: Name;
  /** Its own, so that Cancel needs no help from a busy search. */
  readonly #thinker = startThinker();

  constructor(name: Name) {
    this.#name = name;
  }

  start(input: JobInput<Name>): void {
    this.reset();
    this.status = 'running';
    const onProgress = (fraction: number): void => {
      if (this.status === 'running') this.fraction = fraction;
    };
    this.#thinker.ask('run', { job: this.#name, input, solutions: recalled }, onProgress).then(
      ({ output, solved }) => {
        this.#thinker.stop();
        remember(solved);
        this.output = output as JobOutput<Name>;
        this.status = 'done';
      },
      (error: unknown) => {
        if (isCancelled(error)) return;
        this.status = 'stopped';
        // Left unhandled, so that the shell shows it.
        throw error;
      },
    );
  }

  cancel(): void {
    this.reset();
    this.status = 'stopped';
  }

  reset(): void {
    this.#thinker.stop();
    this.status = 'idle';
    this.fraction = 0;
    this.output = undefined;
  }
}

/**
 * Keeps a job up to date with its input, and stops it with the component that called this.
 * An input of undefined leaves the job idle.
 */
export function watchJob<Name extends JobName>(
  name: Name,
  input: () => JobInput<Name> | undefined,
): Job<Name> {
  const job = new Job(name);
  $effect(() => {
    const current = input();
    if (current) job.start(current);
    return () => {
      job.reset();
    };
  });
  return job;
}
