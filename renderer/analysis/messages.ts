import type { Solution } from '../../core/games/arena/analysis/solve.ts';
import type { JobName } from './jobs.ts';

export interface JobRequest {
  readonly job: JobName;
  readonly input: unknown;
  /** The rosters solved so far, by their content and limit. A worker does not outlive its job. */
  readonly solutions: ReadonlyMap<string, Solution>;
}

export type JobMessage =
  | { readonly kind: 'progress'; readonly fraction: number }
  | { readonly kind: 'solved'; readonly key: string; readonly solution: Solution }
  | { readonly kind: 'done'; readonly output: unknown };
