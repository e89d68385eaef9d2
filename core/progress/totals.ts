import type { ListedMatch } from '../history/ledger.ts';
import { compareAge, firstOffsetIn, instantOf, newestFirst } from '../history/order.ts';
import { listedTest, PresentNames } from '../history/players.ts';
import type { KnownPlayer } from '../players/identity.ts';
import { SIDES } from '../shared/sides.ts';
import { mapEach, visitEach, type Work } from '../shared/work.ts';
import { Career } from './career.ts';
import { Ladder, newStanding, type Standing } from './ladder.ts';
import type { PlayerStanding } from './standing.ts';
import { ByName } from './tally.ts';

const RECENT_TEAMS = 100;

class PlayerTotals {
  readonly career = new Career();
  /** The last few that were fielded, oldest first. */
  readonly teams: (readonly string[])[] = [];

  field(team: readonly string[]): void {
    if (this.teams.push(team) > 2 * RECENT_TEAMS) this.teams.splice(0, RECENT_TEAMS);
  }
}

/** What a log comes to for each player. It does not hold the matches, and a new one extends it. */
export class ArenaTotals {
  readonly #ladder = new Ladder();
  readonly #oldLadder = new Ladder(new Map());
  readonly #players = new ByName(() => new PlayerTotals());
  readonly #names: PresentNames;
  readonly #isListed: (match: ListedMatch) => boolean;
  #firstOffset: number | undefined;
  #newest: ListedMatch | undefined;

  constructor(private readonly known: readonly KnownPlayer[]) {
    this.#names = new PresentNames(known);
    this.#isListed = listedTest(known);
  }

  /** The whole computation, for matches of any times. */
  static *of(
    inFileOrder: readonly ListedMatch[],
    known: readonly KnownPlayer[],
  ): Work<ArenaTotals> {
    const totals = new ArenaTotals(known);
    totals.#firstOffset = yield* firstOffsetIn(inFileOrder);
    const named = yield* mapEach(yield* newestFirst(inFileOrder), totals.#names.put);
    yield* visitEach(named.reverse(), (match) => {
      totals.#add(match);
    });
    return totals;
  }

  /**
   * Adds the file's next match. Gives false if it would change the past, by being older than the
   * newest or by renaming someone. Only the whole computation can take such a match in.
   */
  extend(match: ListedMatch): boolean {
    this.#firstOffset ??= match.offset;
    const isLate = this.#newest && compareAge(match, this.#newest, this.#firstOffset) < 0;
    if (isLate || this.#names.isRenaming(match)) return false;
    this.#add(this.#names.put(match));
    return true;
  }

  /** Whether a match that is played at this instant would be older than the newest. */
  reachesPast(epochMs: number): boolean {
    return this.#newest !== undefined && instantOf(this.#newest, this.#firstOffset) > epochMs;
  }

  get standings(): Standing[] {
    return this.#ladder.standings(this.known);
  }

  careerOf(player: string): Career {
    return this.#totalsOf(player).career;
  }

  standingOf(player: string): PlayerStanding {
    const { rating, win, loss, draw } = this.#ladder.players.find(player) ?? newStanding(player);
    return { rating, win, loss, draw, npcWins: { ...this.careerOf(player).npcWins } };
  }

  /** Heroes' names, newest team first. */
  recentTeamsOf(player: string): (readonly string[])[] {
    return this.#totalsOf(player).teams.slice(-RECENT_TEAMS).reverse();
  }

  #totalsOf(player: string): PlayerTotals {
    return this.#players.find(player) ?? new PlayerTotals();
  }

  #add(match: ListedMatch): void {
    this.#newest = match;
    const rated = this.#ladder.rate(match);
    const oldRated = match.playerIds ? undefined : this.#oldLadder.rate(match);
    const isListed = this.#isListed(match);
    for (const side of SIDES) {
      const own = this.#players.of(match.players[side]);
      if (isListed) own.field(match.heroes[side]);
      // Against oneself, both sides are this one.
      if (!rated) return;
      own.career.add(match, side, rated[side].rating);
      if (oldRated) own.career.oldPeak = Math.max(own.career.oldPeak, oldRated[side].rating);
    }
  }
}
