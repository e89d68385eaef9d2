import type { Entry } from '../../../core/games/arena/entry.ts';
import type { NpcLevel } from '../../../core/games/arena/players.ts';
import type { MatchRecord } from '../../../core/games/arena/record.ts';
import type { Series, SeriesTerms } from '../../../core/games/arena/series.ts';
import type { FigureChoice } from '../../../core/roster/list-state.ts';
import type { Seat } from '../../../core/runs/hosting.ts';
import type { Sides } from '../../../core/shared/sides.ts';

export interface MatchRequest extends Entry {
  /** The figures that the heroes are shown with, which replays then show too. */
  readonly figures?: readonly FigureChoice[];
  /** Nobody need be signed in. A person without an id is whoever has that name now. */
  readonly seats: Sides<Seat<NpcLevel>>;
  /** The series that the match is part of, which is saved with it. */
  readonly series?: SeriesTerms;
}

export interface ArenaRequests {
  /** For the Draft's coin and the NPC's choices. The environment is not drawn from it. */
  'arena:new-seed': { input: undefined; output: string };
  /** Answers once the match is in the log, where History holds it back until it is revealed. */
  'arena:play': { input: MatchRequest; output: MatchRecord };
  /** The open series of whoever is signed in. */
  'arena:series': { input: undefined; output: Series | null };
  'arena:abandon-series': { input: string; output: undefined };
}
