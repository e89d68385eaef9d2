import type { Hero } from '../../core/battle/hero.ts';
import type { Columns } from '../../core/roster/columns.ts';
import { planImport } from '../../core/roster/import.ts';
import { MAX_ROSTER_BYTES, tooManyBytes } from '../../core/roster/limits.ts';
import type { FigureChoice, HeroListAction } from '../../core/roster/list-state.ts';
import { unclearTableAt, type Table } from '../../core/roster/roster.ts';
import { freeName } from '../../core/roster/shelf.ts';
import { fail, ok, type Result } from '../../core/shared/result.ts';
import { request } from '../shell/bridge.ts';
import { announce } from '../ui/announce.ts';
import { heroFigureId } from '../ui/hero/hero-figures.svelte.ts';
import { playSound } from '../ui/sound/sound.ts';
import { say, t } from '../ui/text.ts';
import { perform } from './actions.ts';
import { FIVE_HOUSES_TEXT } from './bundled.ts';
import type { Subject } from './editor/draft.svelte.ts';
import { problemIn, type Entry } from './entries.ts';
import { Offer } from './import/offer.svelte.ts';
import { roster, type Summary } from './roster.svelte.ts';

type OpenDialog =
  | { readonly kind: 'edit'; readonly subject: Subject }
  | { readonly kind: 'columns'; readonly table: Table }
  | { readonly kind: 'import'; readonly offer: Offer }
  | { readonly kind: 'restore' }
  | { readonly kind: 'shelf' };

export interface Status {
  readonly text: Summary;
  readonly failed: boolean;
}

async function readDropped(file: File): Promise<Result<Uint8Array>> {
  if (file.size > MAX_ROSTER_BYTES) return tooManyBytes();
  const content = await file.arrayBuffer().catch(() => null);
  return content ? ok(new Uint8Array(content)) : fail('unreadable.dropped');
}

/** What the Heroes screen's buttons and keys do, and the dialog that is open. */
export class Workshop {
  dialog = $state.raw<OpenDialog | null>(null);
  #status = $state.raw<(Status & { revision: number }) | null>(null);

  /** Lasts until the list changes. */
  get status(): Status | null {
    return this.#status?.revision === roster.state.revision ? this.#status : null;
  }

  readonly close = (): void => {
    this.dialog = null;
  };

  readonly act = async (
    action: HeroListAction,
    summary: Summary,
    figure?: FigureChoice,
  ): Promise<void> => {
    const refusal = await perform(action, summary, figure);
    if (refusal) this.#tell(() => say(refusal), true);
  };

  readonly add = (): void => {
    this.dialog = { kind: 'edit', subject: { kind: 'new' } };
  };

  readonly open = (entry: Entry | undefined): void => {
    if (entry?.kind === 'hero') this.dialog = { kind: 'edit', subject: entry };
    const problem = problemIn(entry);
    if (!problem) return;
    const table = unclearTableAt(roster.state.tables, problem.line);
    this.dialog = table
      ? { kind: 'columns', table }
      : { kind: 'edit', subject: { kind: 'problem', problem } };
  };

  readonly nameColumns = ({ line }: Table, columns: Columns): void => {
    void this.act({ kind: 'name-columns', line, columns }, () =>
      t('heroes.done.columns', { line }),
    );
  };

  readonly remove = (entry: Entry | undefined): void => {
    const line = problemIn(entry)?.line;
    if (entry?.kind === 'hero') {
      const { hero } = entry;
      void this.act({ kind: 'remove', hero }, () => t('heroes.done.deleted', { name: hero.name }));
    } else if (line !== undefined) {
      void this.act({ kind: 'drop-line', line }, () => t('heroes.done.deletedLine', { line }));
    }
  };

  /** Gives the copy, which has a name of its own. */
  async duplicate(original: Hero): Promise<Hero> {
    const taken = roster.heroes.map(({ name }) => name);
    const name = freeName(original.name, taken);
    const hero = { ...original, name };
    const summary = (): string => t('heroes.done.added', { name });
    await this.act({ kind: 'add', hero }, summary, [name, heroFigureId(original)]);
    return hero;
  }

  readonly acceptBalance = (changed: readonly Hero[]): void => {
    const changes = planImport(roster.heroes, changed).changed;
    void this.act({ kind: 'balance', changes }, () =>
      t('heroes.done.balanced', { count: changes.length }),
    );
  };

  readonly undo = (): void => {
    if (roster.state.canUndo) void this.act({ kind: 'undo' }, () => t('heroes.done.undone'));
  };

  readonly redo = (): void => {
    if (roster.state.canRedo) void this.act({ kind: 'redo' }, () => t('heroes.done.redone'));
  };

  readonly offerRestore = (): void => {
    this.dialog = { kind: 'restore' };
  };

  readonly openShelf = (): void => {
    this.dialog = { kind: 'shelf' };
  };

  readonly offerFiveHouses = (): void => {
    this.#offer(() => t('shelf.name.five-houses'), ok(FIVE_HOUSES_TEXT));
  };

  readonly chooseImport = (): void => {
    void request('heroes:choose-import').then((file) => {
      if (!file) return;
      const { name, base64 } = file;
      this.#offer(() => name, base64.ok ? ok(Uint8Array.fromBase64(base64.value)) : base64);
    });
  };

  readonly importDropped = (file: File): void => {
    void readDropped(file).then((content) => {
      this.#offer(() => file.name, content);
    });
  };

  readonly exportList = (): void => {
    void request('heroes:export', roster.id).then((saved) => {
      if (!saved.ok) this.#tell(() => say(saved.error), true);
      else if (saved.value) {
        const params = { count: roster.heroes.length, file: saved.value };
        this.#tell(() => t('heroes.done.exported', params), false);
        playSound('lock');
      }
    });
  };

  #offer(name: () => string, content: Result<string | Uint8Array>): void {
    this.dialog = { kind: 'import', offer: new Offer(name, content) };
  }

  #tell(text: Summary, failed: boolean): void {
    this.#status = { text, failed, revision: roster.state.revision };
    if (!failed) announce(text());
  }
}
