import type { ListedMatch } from '../../core/history/ledger.ts';
import { newestFirst } from '../../core/history/order.ts';
import { listedTest, PresentNames } from '../../core/history/players.ts';
import type { KnownPlayer } from '../../core/players/identity.ts';
import { keepWhere, mapEach } from '../../core/shared/work.ts';
import { inSlices } from './in-slices.ts';
import { LogFollower, type LogSource, type LogState } from './log-follower.ts';

export interface History extends LogState {
  /** Newest first. */
  readonly matches: readonly ListedMatch[];
  /** With those of deleted players too, on which the ratings of their opponents rest. */
  readonly rated: readonly ListedMatch[];
}

/** A summary of each match of a log, from a byte on. */
export class LogList {
  readonly #follower: LogFollower<ListedMatch[]>;

  constructor(source: LogSource, start = 0) {
    this.#follower = new LogFollower<ListedMatch[]>(source, () => [], start);
  }

  /** With `known`, players are under their present names. One call at a time. */
  async catchUp(known: readonly KnownPlayer[] | undefined): Promise<History> {
    const { sink, ...state } = await this.#follower.catchUp();
    const sorted = await inSlices(newestFirst(sink));
    if (!known) return { ...state, matches: sorted, rated: sorted };
    const rated = await inSlices(mapEach(sorted, new PresentNames(known).put));
    return { ...state, matches: await inSlices(keepWhere(rated, listedTest(known))), rated };
  }
}
