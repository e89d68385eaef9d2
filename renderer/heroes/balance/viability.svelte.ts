import type { Solution, Standing } from '../../../core/games/arena/analysis/solve.ts';
import { TEAM_SIZE, type Hero } from '../../../core/battle/hero.ts';
import { TICKS_PER_MINUTE } from '../../../core/battle/match.ts';
import { watchJob, type Job } from '../../analysis/job.svelte.ts';

/** Heroes are judged, and balanced, at the Arena's default of one minute. */
export const JUDGED_LIMIT = TICKS_PER_MINUTE;

export interface Viability {
  readonly job: Job<'solve'>;
  /** Undefined while solving, and for a hero that an approximate solution left out. */
  readonly standingOf: (name: string) => Standing | undefined;
}

function byName(solution: Solution | undefined): ReadonlyMap<string, Standing> {
  return new Map(solution?.standings.map((standing) => [standing.name, standing]));
}

/** Solves the heroes whenever they change, for as long as the calling component lives. */
export function watchViability(heroes: () => readonly Hero[]): Viability {
  const job = watchJob('solve', () =>
    heroes().length < TEAM_SIZE ? undefined : { heroes: heroes(), limit: JUDGED_LIMIT },
  );
  const standings = $derived(byName(job.output));
  return { job, standingOf: (name) => standings.get(name) };
}
