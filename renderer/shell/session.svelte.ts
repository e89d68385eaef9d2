import { SvelteSet } from 'svelte/reactivity';
import type { PlayerChange } from '../../core/players/changes.ts';
import {
  activePlayers,
  playerOf,
  type Player,
  type Signature,
} from '../../core/players/identity.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../core/players/settings.ts';
import type { Failure, Result } from '../../core/shared/result.ts';
import type { ShellState } from '../../electron/ipc/channels/shell.ts';
import { request, subscribe } from './bridge.ts';

/** A change that cannot be refused, and so shows before it is saved. */
interface EarlyChange {
  readonly seen?: string;
  readonly settings?: Partial<Settings>;
}

/** The main process's state of the player, mirrored in this window. */
class Session {
  state = $state.raw<ShellState>({
    profiles: [],
    settings: DEFAULT_SETTINGS,
    language: 'en',
    version: '',
    notices: [],
    unsaved: [],
    offers: [],
  });
  readonly #early = new SvelteSet<EarlyChange>();

  /** Everyone who can play, with whoever is signed in first. */
  readonly players = $derived(activePlayers(this.state.profiles));
  /** Empty until someone signs in, which is before any screen that needs a player. */
  readonly player = $derived(this.players[0]?.name ?? '');
  readonly settings = $derived(
    [...this.#early].reduce((all, { settings }) => ({ ...all, ...settings }), this.state.settings),
  );

  async start(): Promise<void> {
    subscribe('shell:changed', (state) => (this.state = state));
    this.state = await request('shell:state');
  }

  /** Gives the reason if the name is refused. */
  async signIn(name: string): Promise<Failure | undefined> {
    const signedIn = await request('shell:sign-in', name);
    if (!signedIn.ok) return signedIn.error;
    this.state = signedIn.value;
    return undefined;
  }

  /** Makes a profile for a new name, and signs nobody in. */
  remember(name: string): Promise<Result<Player>> {
    return request('players:remember', name);
  }

  /** Gives the reason if the change is refused. */
  async changePlayer(change: PlayerChange): Promise<Failure | undefined> {
    const changed = await request('players:change', change);
    if (!changed.ok) return changed.error;
    this.state = changed.value;
    return undefined;
  }

  /** Whose a record is now, after any rename or merge. */
  playerOf(record: Signature): Player {
    return playerOf(this.state.profiles, record);
  }

  hasSeen(intro: string): boolean {
    const saved = this.players[0]?.seen.includes(intro) ?? false;
    return saved || [...this.#early].some(({ seen }) => seen === intro);
  }

  markSeen(intro: string): void {
    this.#showUntil(request('shell:mark-seen', intro), { seen: intro });
  }

  changeSettings(change: Partial<Settings>): void {
    this.#showUntil(request('shell:change-settings', change), { settings: change });
  }

  /** Else a slow disk would keep a closed dialog up, and it would swallow the next press. */
  #showUntil(saved: Promise<unknown>, change: EarlyChange): void {
    this.#early.add(change);
    void saved.finally(() => this.#early.delete(change));
  }
}

export const session = new Session();
