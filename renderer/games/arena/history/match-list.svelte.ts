import { NO_FILTER } from '../../../../core/history/filter.ts';
import type { ListedMatch } from '../../../../core/history/ledger.ts';
import type { MatchSearch } from '../../../../core/history/search.ts';
import type { HistoryPage } from '../../../../electron/ipc/channels/history.ts';
import { request, subscribe } from '../../../shell/bridge.ts';
import { session } from '../../../shell/session.svelte.ts';
import { clamp } from '../../../ui/clamp.ts';
import { searchedName } from '../names.ts';

export const NO_SEARCH: MatchSearch = { ...NO_FILTER, time: '' };
const PAGE_ROWS = 150;
const DRAWING_MS = 100;

/** The matches that a search finds. Only the page around the rows in view is in this process. */
export class MatchList {
  search = $state.raw(NO_SEARCH);
  /** Undefined until the log has been read, or at least its end. */
  page = $state.raw<HistoryPage & { readonly start: number }>();
  chosen = $state.raw<ListedMatch>();
  #selected = $state(0);
  #start = 0;
  #loading = false;
  #pending: 'scrolled' | 'changed' | 'searched' | undefined;

  /** The search, in the log's own names. */
  get query(): MatchSearch {
    const people = session.players.map(({ name }) => name);
    return { ...this.search, player: searchedName(this.search.player, people) };
  }

  get selected(): number {
    return this.#selected;
  }

  set selected(index: number) {
    this.#selected = index;
    this.chosen = this.at(index) ?? this.chosen;
  }

  at(index: number): ListedMatch | undefined {
    return this.page?.rows[index - this.page.start];
  }

  /** Loads the list and keeps it up to date, until the function that it gives is called. */
  follow(): () => void {
    queueMicrotask(() => void this.#load(this.page ? 'changed' : 'searched'));
    return subscribe('history:changed', () => void this.#load('changed'));
  }

  narrow(change: Partial<MatchSearch>): void {
    this.search = { ...this.search, ...change };
    // Its rows would stand under the search, as if found, until the whole log has been read.
    if (this.page?.isGlimpse) this.page = undefined;
    void this.#load('searched');
  }

  /** Makes sure of the rows from `first` up to `end`. */
  need(first: number, end: number): void {
    if (first >= this.#start && end <= this.#start + PAGE_ROWS) return;
    this.#start = Math.max(0, Math.round((first + end - PAGE_ROWS) / 2));
    queueMicrotask(() => void this.#load('scrolled'));
  }

  /** One request at a time. Whatever is asked for meanwhile is served by one more. */
  async #load(reason: 'scrolled' | 'changed' | 'searched'): Promise<void> {
    if (reason === 'searched' || (this.#pending ?? 'scrolled') === 'scrolled')
      this.#pending = reason;
    if (this.#loading) return;
    this.#loading = true;
    try {
      while (this.#pending) await this.#serve();
    } finally {
      this.#loading = false;
    }
  }

  async #serve(): Promise<void> {
    const reason = this.#pending;
    this.#pending = undefined;
    if (reason === 'searched') this.#start = 0;
    const [start, selected, search] = [this.#start, this.#selected, this.search];
    // The top row stays the newest match. Any other choice stays on its match as rows arrive above.
    const keep = reason === 'changed' && selected > 0 ? this.chosen?.id : undefined;
    const page = await request('history:page', {
      search: this.query,
      start,
      count: PAGE_ROWS,
      keep,
      hurry: !this.page && search === NO_SEARCH,
    });
    if (page.isGlimpse) {
      this.#pending ??= 'changed';
      if (this.search !== search) return;
    }
    this.page = { ...page, start };
    const wanted = page.kept >= 0 && this.#selected === selected ? page.kept : this.#selected;
    this.selected = reason === 'searched' ? 0 : clamp(wanted, 0, page.found - 1);
    // The rows are drawn first, since reading the rest takes one of the cores.
    if (page.isGlimpse) await new Promise((resolve) => setTimeout(resolve, DRAWING_MS));
  }
}
