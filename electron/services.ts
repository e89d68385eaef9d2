import { BrowserWindow } from 'electron';
import { activePlayers, type Player } from '../core/players/identity.ts';
import type { Profiles } from '../core/players/profiles.ts';
import type { EventName, Events } from './ipc/contract.ts';
import { EVENT_PIPE } from './ipc/pipes.ts';
import type { DataFolder } from './storage/data-folder.ts';
import { openProfiles } from './storage/player-files.ts';

/** What the parts of the main process have in common. */
export class Services {
  readonly #opened = new Map<unknown, unknown>();

  constructor(readonly folder: DataFolder) {}

  /** The one result of `open`, made when it is first asked for, so that launch reads little. */
  shared<Value>(open: (folder: DataFolder, services: Services) => Value): Value {
    if (!this.#opened.has(open)) this.#opened.set(open, open(this.folder, this));
    return this.#opened.get(open) as Value;
  }

  get profiles(): Profiles {
    return this.shared(openProfiles).read();
  }

  get signedIn(): Player {
    const [current] = activePlayers(this.profiles);
    if (!current) throw new Error('Nobody is signed in.');
    return current;
  }

  send<Name extends EventName>(
    window: Electron.BrowserWindow,
    name: Name,
    payload: Events[Name],
  ): void {
    if (!window.webContents.isDestroyed())
      window.webContents.send(EVENT_PIPE, name, JSON.stringify(payload));
  }

  broadcast<Name extends EventName>(name: Name, payload: Events[Name]): void {
    for (const window of BrowserWindow.getAllWindows()) this.send(window, name, payload);
  }
}
