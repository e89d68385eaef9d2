import type { Timed } from './script.ts';

/** One line of a battle log: "396.55  Troll hits for 49.8  232.95 left". */
export interface LogEntry extends Timed {
  /** The tick or the turn. */
  readonly time: string;
  readonly actor: string;
  /** The actor's CSS color. */
  readonly color: string;
  readonly text: string;
  /** In bold, after the text. */
  readonly amount?: string;
  /** At the right-hand end. */
  readonly note?: string;
}
