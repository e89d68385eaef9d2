import type { Result } from '../../core/shared/result.ts';
import type { DataFolder } from '../storage/data-folder.ts';
import type { Terminal } from './terminal.ts';

export interface Option {
  /** What the help calls its value. An option without one is a switch. */
  readonly value?: string;
  readonly help: string;
}

export interface Call {
  /** The words after the command's name. There are as many as it has operands. */
  readonly operands: readonly string[];
  /** By name. A switch that is on has an empty value. */
  readonly options: ReadonlyMap<string, string>;
  readonly folder: DataFolder;
  readonly terminal: Terminal;
}

/** One answer in both forms: `json` for --json, and `lines` for people. */
export interface Report {
  /** One of its values may be a `LongList`. */
  readonly json: object;
  readonly lines: Iterable<string>;
  /** Makes the exit status that of bad input, though there is an answer to print. */
  readonly failed?: boolean;
}

export interface Command {
  /** One word, or two such as "odds duel". */
  readonly name: string;
  readonly summary: string;
  readonly operands: readonly string[];
  readonly options: Readonly<Record<string, Option>>;
  run(call: Call): Report | Promise<Report>;
}

/** Ends a command with its message as the one line on standard error, and exit status 2. */
export class BadInput extends Error {}

/** The value, or the end of the command. `source` names where the input came from. */
export function required<Value>(result: Result<Value>, source?: string): Value {
  if (result.ok) return result.value;
  throw new BadInput(source ? `${source}: ${result.error.message}` : result.error.message);
}
