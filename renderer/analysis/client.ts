import type { Solution } from '../../core/games/arena/analysis/solve.ts';
import type { JobInput, JobName, JobOutput } from './jobs.ts';
import type { JobMessage, JobRequest } from './messages.ts';
import { snapshot } from './snapshot.svelte.ts';

export interface JobOptions {
  /** Aborting it stops the job at once, and its promise rejects: see `isCancelled`. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (fraction: number) => void;
}

const SOLUTIONS_KEPT = 8;

/** From the least to the most recently used. */
const solutions = new Map<string, Solution>();

function remember(key: string, solution: Solution): void {
  solutions.delete(key);
  solutions.set(key, solution);
  for (const stale of [...solutions.keys()].slice(0, -SOLUTIONS_KEPT)) solutions.delete(stale);
}

export function isCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

/**
 * Runs one of `JOBS` off the window's thread. Each job has a worker to itself, so Cancel needs no
 * help from a busy search, and its tables are freed when it ends.
 */
export function analyse<Name extends JobName>(
  job: Name,
  input: JobInput<Name>,
  { signal, onProgress }: JobOptions = {},
): Promise<JobOutput<Name>> {
  const cancelled = (): DOMException => new DOMException('The job was cancelled.', 'AbortError');
  if (signal?.aborted) return Promise.reject(cancelled());

  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const listening = new AbortController();
  const whileRunning = { signal: listening.signal };
  return new Promise<JobOutput<Name>>((resolve, reject) => {
    const hear = ({ data }: MessageEvent<JobMessage>): void => {
      if (data.kind === 'progress') onProgress?.(data.fraction);
      else if (data.kind === 'solved') remember(data.key, data.solution);
      else resolve(data.output as JobOutput<Name>);
    };
    const fail = (event: Event): void => {
      event.preventDefault();
      reject(new Error(event instanceof ErrorEvent ? event.message : 'The solver did not start.'));
    };
    const cancel = (): void => {
      reject(cancelled());
    };
    worker.addEventListener('message', hear, whileRunning);
    worker.addEventListener('error', fail, whileRunning);
    signal?.addEventListener('abort', cancel, whileRunning);
    worker.postMessage({ job, input: snapshot(input), solutions } satisfies JobRequest);
  }).finally(() => {
    listening.abort();
    worker.terminate();
  });
}
