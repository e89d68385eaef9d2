import type { ArenaRequests } from './channels/arena.ts';
import type { BackupRequests } from './channels/backup.ts';
import type { HeroesEvents, HeroesRequests } from './channels/heroes.ts';
import type { HistoryEvents, HistoryRequests } from './channels/history.ts';
import type { PlayersRequests } from './channels/players.ts';
import type { PuzzlesEvents, PuzzlesRequests } from './channels/puzzles.ts';
import type { RunsEvents, RunsRequests } from './channels/runs.ts';
import type { SharingRequests } from './channels/sharing.ts';
import type { ShellEvents, ShellRequests } from './channels/shell.ts';

/** What is left of a value as JSON: no method, so no Map or Set, and no undefined in an array. */
type AsJson<Value> = unknown extends Value
  ? Value
  : Value extends (...args: never[]) => unknown
    ? never
    : Value extends bigint | symbol
      ? never
      : Value extends readonly unknown[]
        ? { readonly [Index in keyof Value]: AsJson<Exclude<Value[Index], undefined>> }
        : { readonly [Key in keyof Value]: AsJson<Value[Key]> };

/** Compiles only if `Value` loses nothing by becoming `Copy`. */
type Unchanged<Value extends Copy, Copy> = Value;

type AllRequests = ShellRequests &
  ArenaRequests &
  BackupRequests &
  HeroesRequests &
  HistoryRequests &
  PlayersRequests &
  PuzzlesRequests &
  RunsRequests &
  SharingRequests;

type AllEvents = ShellEvents & HeroesEvents & HistoryEvents & PuzzlesEvents & RunsEvents;

/** All that a window can ask of the main process: for each channel, its `input` and `output`. */
export type Requests = Unchanged<AllRequests, AsJson<AllRequests>>;

/** All that the main process tells the windows: for each event, its payload. */
export type Events = Unchanged<AllEvents, AsJson<AllEvents>>;

export type Channel = keyof Requests;
export type EventName = keyof Events;

/**
 * What the preload script gives the page. Values cross as JSON text, since Electron copies an object
 * into the page field by field, which takes 100 ms for 10,000 heroes.
 */
export interface Bridge {
  /**
   * Gives a `Result` of the output, after the events that were sent before it. An unexpected error
   * is a failed one.
   */
  request(channel: Channel, input: string | undefined): Promise<string>;
  listen(listener: (name: EventName, payload: string | undefined) => void): void;
  /** Has Chromium let go of what it keeps of earlier screens. */
  clearCache(): void;
}
