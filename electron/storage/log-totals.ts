import type { ListedMatch } from '../../core/history/ledger.ts';
import type { KnownPlayer } from '../../core/players/identity.ts';
import { ArenaTotals } from '../../core/progress/totals.ts';
import { inSlices } from './in-slices.ts';
import { LogFollower, type LogSource } from './log-follower.ts';

/** Extends the totals by each match, for as long as the matches allow that. */
class Count {
  /** Undefined once a match has come that calls for the whole computation. */
  totals: ArenaTotals | undefined;

  constructor(
    known: readonly KnownPlayer[],
    /** In the order of the file, if they are being kept. */
    public matches: ListedMatch[] | undefined,
  ) {
    this.totals = new ArenaTotals(known);
  }

  push(match: ListedMatch): void {
    this.matches?.push(match);
    if (!this.totals?.extend(match)) this.totals = undefined;
  }
}

/** The running totals of a log, for one state of the profiles. */
export class LogTotals {
  /** How often the file was not read, as when another program held it. */
  refusals = 0;
  #follower: LogFollower<Count>;

  constructor(
    private readonly source: LogSource,
    private readonly known: readonly KnownPlayer[],
  ) {
    this.#follower = new LogFollower(source, () => new Count(known, undefined));
  }

  /** One call at a time. */
  async catchUp(): Promise<ArenaTotals> {
    const { sink: count, refusal } = await this.#follower.catchUp();
    if (refusal) this.refusals++;
    count.totals ??= count.matches && (await inSlices(ArenaTotals.of(count.matches, this.known)));
    if (!count.totals) {
      this.#follower = new LogFollower(this.source, () => new Count(this.known, []));
      return this.catchUp();
    }
    // After a clock that ran ahead, each new match is a late one, and must not cost a new reading.
    if (!count.totals.reachesPast(Date.now())) count.matches = undefined;
    return count.totals;
  }
}
