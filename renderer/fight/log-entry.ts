import type { Span } from '../../core/text/message.ts';
import type { Timed } from './script.ts';

/** One line of a battle log: "396.55  Troll hits for 49.8  232.95 left". */
export interface LogEntry extends Timed {
  /** The tick or the turn. */
  readonly time: string;
  readonly actor: string;
  /** The actor's CSS color. */
  readonly color: string;
  /** What the actor did. What stands in a tag is bold. */
  readonly text: string | readonly Span[];
  /** At the right-hand end. */
  readonly note?: string;
}
