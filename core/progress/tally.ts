import type { Outcome } from '../history/filter.ts';
import { nameKey } from '../shared/names.ts';
import { remembering } from '../shared/remembering.ts';

/** How the matches of a player or of a hero ended. */
export interface Tally extends Record<Outcome, number> {
  readonly name: string;
}

export function emptyTally(name: string): Tally {
  return { name, win: 0, loss: 0, draw: 0 };
}

/** Three branches, since `tally[outcome]++` is several times slower over a long log. */
export function addOutcome(tally: Tally, outcome: Outcome): void {
  if (outcome === 'win') tally.win++;
  else if (outcome === 'loss') tally.loss++;
  else tally.draw++;
}

export function played({ win, loss, draw }: Tally): number {
  return win + loss + draw;
}

export function winRate(tally: Tally): number {
  return tally.win / Math.max(1, played(tally));
}

export function mostPlayed(tallies: Iterable<Tally>, count: number): Tally[] {
  return [...tallies].sort((one, other) => played(other) - played(one)).slice(0, count);
}

/** One entry for each name, whatever its letter case, made under the spelling that is met first. */
export class ByName<Entry> {
  readonly #entries = new Map<string, Entry>();
  readonly of: (name: string) => Entry;

  constructor(create: (name: string) => Entry) {
    this.of = remembering((name) => {
      const key = nameKey(name);
      const entry = this.#entries.get(key) ?? create(name);
      this.#entries.set(key, entry);
      return entry;
    });
  }

  /** Makes no entry. */
  find(name: string): Entry | undefined {
    return this.#entries.get(nameKey(name));
  }

  get all(): Entry[] {
    return [...this.#entries.values()];
  }
}
