import type { Hero } from '../../../core/battle/hero.ts';
import type { ListedMatch, LogProblem, MatchPlace } from '../../../core/history/ledger.ts';
import type { LoggedMatch } from '../../../core/history/log-line.ts';
import type { MatchSearch } from '../../../core/history/search.ts';
import type { Achievement } from '../../../core/progress/achievements.ts';
import type { Standing } from '../../../core/progress/ladder.ts';
import type { PlayerStanding } from '../../../core/progress/standing.ts';
import type { ArenaStats } from '../../../core/progress/stats.ts';
import type { Failure, Result } from '../../../core/shared/result.ts';

/** One stretch of the matches that a search finds, newest first. */
export interface HistoryPage {
  readonly rows: readonly ListedMatch[];
  /** Set if only the log's end has been read. Its counts are then those of that end alone. */
  readonly isGlimpse: boolean;
  readonly found: number;
  /** The matches in the whole log. */
  readonly total: number;
  /** Where the `keep` match now stands among those found, or -1. */
  readonly kept: number;
  readonly nearest: ListedMatch | undefined;
  readonly timeError: Failure | undefined;
  readonly unreadable: number;
  readonly refusal: Failure | undefined;
}

export interface HistoryRequests {
  /** With `hurry`, a long log that has not been read may be answered with a glimpse. */
  'history:page': {
    input: { search: MatchSearch; start: number; count: number; keep?: number; hurry?: boolean };
    output: HistoryPage;
  };
  'history:match': { input: MatchPlace; output: LoggedMatch | undefined };
  /** The heroes that a match's hash names, or null if the data folder has no copy of them. */
  'history:roster': { input: string; output: readonly Hero[] | null };
  'history:problems': { input: undefined; output: readonly LogProblem[] };
  /** Gives the file's name, or undefined if the player cancels. */
  'history:export': { input: MatchSearch; output: Result<string | undefined> };
  /** Highest rating first. */
  'history:ladder': { input: undefined; output: readonly Standing[] };
  'history:stats': { input: { player: string }; output: ArenaStats };
  /** Without a match that is still being watched. */
  'history:standing': { input: { player: string }; output: PlayerStanding };
  /** By game: those of the player of that name, or else of whoever is signed in. */
  'history:achievements': {
    input: { player: string } | undefined;
    output: Record<string, readonly Achievement[]>;
  };
  /** The match that was being watched may now be listed. */
  'history:reveal': { input: undefined; output: undefined };
  /** Heroes' names, newest team first. */
  'history:recent-teams': { input: { player: string }; output: (readonly string[])[] };
}

export interface HistoryEvents {
  'history:changed': undefined;
}
