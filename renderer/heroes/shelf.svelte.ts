import barbute from 'game-icon:barbute';
import pagoda from 'game-icon:pagoda';
import tiedScroll from 'game-icon:tied-scroll';
import type { NamedRoster, RosterId } from '../../core/roster/shelf.ts';
import { request, subscribe } from '../shell/bridge.ts';
import { ownFigures } from '../ui/hero/hero-figures.svelte.ts';
import { t } from '../ui/text.ts';
import { FIVE_HOUSES } from './bundled.ts';
import { roster } from './roster.svelte.ts';

const BUNDLED: NamedRoster = {
  id: 'five-houses',
  name: '',
  heroes: FIVE_HOUSES,
  figures: [],
  problems: 0,
  failure: null,
};

/** Every roster that can be fielded, kept up to date once it is loaded. */
class Shelf {
  /** Offered beside the player's own where there is room for only two. */
  recent = $state<RosterId>('five-houses');
  #shelved = $state.raw<readonly NamedRoster[]>();
  #loading: Promise<void> | undefined;

  readonly #own: NamedRoster = $derived.by(() => {
    const { heroes, problems } = roster.stateOf('own');
    return { ...BUNDLED, id: 'own', heroes, problems: problems.length, figures: ownFigures() };
  });

  get loaded(): boolean {
    return this.#shelved !== undefined;
  }

  get shelved(): readonly NamedRoster[] {
    return this.#shelved ?? [];
  }

  get rosters(): readonly NamedRoster[] {
    return [this.#own, BUNDLED, ...this.shelved];
  }

  has(id: RosterId): boolean {
    return this.rosters.some((one) => one.id === id);
  }

  /** The player's own stands in for one that is gone. */
  get(id: RosterId): NamedRoster {
    return this.rosters.find((one) => one.id === id) ?? this.#own;
  }

  /** The player's own and one more, with `chosen` among them. */
  shortlist(chosen: RosterId): NamedRoster[] {
    const other = [chosen, this.recent].find((id) => id !== 'own' && this.has(id));
    return [this.#own, this.get(other ?? BUNDLED.id)];
  }

  load(): Promise<void> {
    return (this.#loading ??= this.#startFollowing());
  }

  async #startFollowing(): Promise<void> {
    await roster.load();
    subscribe('shelf:changed', (rosters) => (this.#shelved = rosters));
    this.#shelved = await request('shelf:list');
  }
}

export const shelf = new Shelf();

export function nameOfRoster({ id, name }: Pick<NamedRoster, 'id' | 'name'>): string {
  return id === 'own' || id === 'five-houses' ? t(`shelf.name.${id}`) : name;
}

export function iconOfRoster({ id }: NamedRoster): string {
  if (id === 'own') return barbute;
  return id === 'five-houses' ? pagoda : tiedScroll;
}
