import type { GradedStep, GradedTeam } from '../../../../core/games/arena/coach/grading.ts';
import type { Hindsight } from '../../../../core/games/arena/coach/hindsight.ts';
import { fitsRoster } from '../../../../core/games/arena/coach/offer.ts';
import type { Hero } from '../../../../core/battle/hero.ts';
import type { MatchRecord } from '../../../../core/games/arena/record.ts';
import type { Sides } from '../../../../core/shared/sides.ts';
import { Job } from '../../../analysis/job.svelte.ts';
import { request } from '../../../shell/bridge.ts';

/**
 * The parts of a review that need the roster and a worker, for both sides at once. Hindsight has its
 * own job, so that it does not wait for the grades, which can take ten seconds.
 */
export class Analysis {
  /** The roster that was on offer. */
  heroes = $state.raw<readonly Hero[]>();
  rosterMissing = $state(false);

  readonly #record: MatchRecord;
  readonly #hindsight = new Job('reviewHindsight');
  readonly #picks = new Job('gradePicks');
  readonly #steps = new Job('gradeDraft');
  readonly #jobs = [this.#hindsight, this.#picks, this.#steps];

  /** Starts at once, and stops with the component that makes it. */
  constructor(record: MatchRecord) {
    this.#record = record;
    $effect(() => {
      let wanted = true;
      void this.#readRoster().then(() => {
        if (wanted) this.resume();
      });
      return () => {
        wanted = false;
        for (const job of this.#jobs) job.reset();
      };
    });
  }

  get hindsight(): Sides<Hindsight> | undefined {
    return this.#hindsight.output;
  }

  get picks(): Sides<GradedTeam> | undefined {
    return this.#picks.output;
  }

  get steps(): readonly GradedStep[] | undefined {
    return this.#steps.output;
  }

  get stopped(): boolean {
    return this.#jobs.some(({ status }) => status === 'stopped');
  }

  /** From 0 to 1, or undefined when nothing is running. */
  get progress(): number | undefined {
    return this.#jobs.findLast(({ status }) => status === 'running')?.fraction;
  }

  cancel(): void {
    for (const job of this.#jobs) if (job.status === 'running') job.cancel();
  }

  /** Starts whatever is not done. */
  resume(): void {
    const { setup, draft } = this.#record;
    const { heroes } = this;
    if (!this.hindsight) this.#hindsight.start({ setup, draft, heroes });
    if (!heroes || this.picks || this.steps) return;
    if (draft) this.#steps.start({ heroes, limit: setup.limit, draft });
    else this.#picks.start({ heroes, limit: setup.limit, teams: setup.teams });
  }

  async #readRoster(): Promise<void> {
    const { rosterHash } = this.#record;
    const copy = rosterHash === undefined ? null : await request('history:roster', rosterHash);
    if (copy && fitsRoster(this.#record, copy)) this.heroes = copy;
    else this.rosterMissing = true;
  }
}
