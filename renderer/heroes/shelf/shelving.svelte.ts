import type { Hero } from '../../../core/battle/hero.ts';
import type { NamedRoster, RosterId } from '../../../core/roster/shelf.ts';
import type { Failure, Result } from '../../../core/shared/result.ts';
import { request } from '../../shell/bridge.ts';
import { announce } from '../../ui/announce.ts';
import { t } from '../../ui/text.ts';
import { roster } from '../roster.svelte.ts';
import { shelf } from '../shelf.svelte.ts';

interface Deletion {
  /** Its id among the deleted. */
  readonly id: RosterId;
  readonly name: string;
  readonly wasOpen: boolean;
}

async function openMade(made: Result<RosterId>): Promise<Failure | null> {
  if (!made.ok) return made.error;
  shelf.recent = made.value;
  await roster.open(made.value);
  return null;
}

/** Changes to the shelf. Each gives the cause if it is refused, else null. */
class Shelving {
  #deletions = $state.raw<readonly Deletion[]>([]);

  /** The one that Undo brings back. */
  get lastDeleted(): string | undefined {
    return this.#deletions.at(-1)?.name;
  }

  async create(name: string, heroes: readonly Hero[]): Promise<Failure | null> {
    return openMade(await request('shelf:create', { name, heroes }));
  }

  async copy({ id, heroes }: NamedRoster, name: string): Promise<Failure | null> {
    if (id === 'five-houses') return this.create(name, heroes);
    return openMade(await request('shelf:copy', { id, name }));
  }

  async rename({ id }: NamedRoster, name: string): Promise<Failure | null> {
    const renamed = await request('shelf:rename', { id, name });
    if (!renamed.ok) return renamed.error;
    return roster.id === id ? openMade(renamed) : null;
  }

  async delete({ id, name }: NamedRoster): Promise<Failure | null> {
    const deleted = await request('shelf:delete', id);
    if (!deleted.ok) return deleted.error;
    const wasOpen = roster.id === id;
    this.#deletions = [...this.#deletions, { id: deleted.value, name, wasOpen }];
    if (wasOpen) await roster.open('own');
    announce(t('shelf.deleted', { name }));
    return null;
  }

  async undelete(): Promise<Failure | null> {
    const last = this.#deletions.at(-1);
    if (!last) return null;
    this.#deletions = this.#deletions.slice(0, -1);
    const back = await request('shelf:undelete', { id: last.id, name: last.name });
    if (!back.ok) return back.error;
    announce(t('shelf.undeleted', { name: last.name }));
    return last.wasOpen ? openMade(back) : null;
  }
}

export const shelving = new Shelving();
