import { DEFAULT_SETTINGS, type Settings } from '../../core/players/settings.ts';
import type { Failure } from '../../core/shared/result.ts';
import type { ShellState } from '../../electron/ipc/channels/shell.ts';
import { request, subscribe } from './bridge.ts';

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

  /** Empty until someone signs in, which is before any screen that needs a player. */
  readonly player = $derived(this.state.profiles[0]?.name ?? '');
  readonly knownPlayers = $derived(this.state.profiles.map(({ name }) => name));
  readonly settings = $derived(this.state.settings);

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

  hasSeen(intro: string): boolean {
    return this.state.profiles[0]?.seen.includes(intro) ?? false;
  }

  markSeen(intro: string): void {
    void request('shell:mark-seen', intro);
  }

  changeSettings(change: Partial<Settings>): void {
    void request('shell:change-settings', change);
  }
}

export const session = new Session();
