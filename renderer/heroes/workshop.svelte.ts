import type { HeroListAction } from '../../core/roster/list-state.ts';
import { ok } from '../../core/shared/result.ts';
import type { OfferedList } from '../../electron/ipc/channels/heroes.ts';
import { request } from '../shell/bridge.ts';
import { announce } from '../ui/announce.ts';
import type { SoundName } from '../ui/sound/effects.ts';
import { playSound } from '../ui/sound/sound.ts';
import { perform } from './actions.ts';
import { FIVE_HOUSES } from './bundled.ts';
import type { Subject } from './editor/draft.svelte.ts';
import type { Entry } from './entries.ts';
import { countHeroes } from './hero-count.ts';
import { readDropped } from './import/read-dropped.ts';
import { roster } from './roster.svelte.ts';

type OpenDialog =
  | { readonly kind: 'edit'; readonly subject: Subject }
  | { readonly kind: 'import'; readonly offer: OfferedList }
  | { readonly kind: 'restore' };

export interface Remark {
  readonly text: string;
  readonly failed: boolean;
}

/** What the Heroes screen's buttons and keys do, and the dialog that is open. */
export class Workshop {
  dialog = $state.raw<OpenDialog | null>(null);
  #remark = $state.raw<(Remark & { revision: number }) | null>(null);

  /** Lasts until the list changes. */
  get remark(): Remark | null {
    return this.#remark?.revision === roster.state.revision ? this.#remark : null;
  }

  readonly close = (): void => {
    this.dialog = null;
  };

  readonly act = (action: HeroListAction, summary: string, sound?: SoundName): void => {
    void perform(action, summary, sound).then((refusal) => {
      if (refusal) this.#say(refusal, true);
    });
  };

  readonly add = (): void => {
    this.dialog = { kind: 'edit', subject: { kind: 'new' } };
  };

  readonly open = (entry: Entry | undefined): void => {
    if (!entry || entry.kind === 'notice') return;
    if (entry.kind === 'problem' && !entry.problem.fields) {
      const { line } = entry.problem;
      this.act({ kind: 'mend-header', line }, `The header on line ${line} now names each column.`);
    } else this.dialog = { kind: 'edit', subject: entry };
  };

  readonly remove = (entry: Entry | undefined): void => {
    if (entry?.kind === 'hero') {
      this.act({ kind: 'remove', hero: entry.hero }, `Deleted ${entry.hero.name}.`, 'unpick');
    } else if (entry?.kind === 'problem') {
      const { line } = entry.problem;
      this.act({ kind: 'drop-line', line }, `Deleted line ${line}.`, 'unpick');
    }
  };

  readonly undo = (): void => {
    if (roster.state.canUndo) this.act({ kind: 'undo' }, 'The last change is undone.', 'pick');
  };

  readonly offerRestore = (): void => {
    this.dialog = { kind: 'restore' };
  };

  readonly offerFiveHouses = (): void => {
    const list = ok({ heroes: FIVE_HOUSES, problems: [], notices: [] });
    this.dialog = { kind: 'import', offer: { name: 'Five Houses', roster: list } };
  };

  readonly chooseImport = (): void => {
    void request('heroes:choose-import').then((offer) => {
      if (offer) this.dialog = { kind: 'import', offer };
    });
  };

  readonly importDropped = (file: File): void => {
    void readDropped(file).then((list) => {
      this.dialog = { kind: 'import', offer: { name: file.name, roster: list } };
    });
  };

  readonly exportList = (): void => {
    void request('heroes:export').then((saved) => {
      if (!saved.ok) this.#say(saved.error.message, true);
      else if (saved.value) {
        this.#say(`Exported ${countHeroes(roster.heroes.length)} to ${saved.value}.`, false);
        playSound('lock');
      }
    });
  };

  #say(text: string, failed: boolean): void {
    this.#remark = { text, failed, revision: roster.state.revision };
    if (!failed) announce(text);
  }
}
