import type { Failure } from '../shared/result.ts';
import type { Work } from '../shared/work.ts';
import { filterMatches, type MatchFilter } from './filter.ts';
import type { MatchSummary } from './summary.ts';
import { lookUpTime, parseTimeQuery } from './time-query.ts';

export interface MatchSearch extends MatchFilter {
  /** As typed. Empty for any time. */
  readonly time: string;
}

export interface SearchResult<Match> {
  readonly found: readonly Match[];
  readonly nearest: Match | undefined;
  /** Why the time cannot be read. It then narrows nothing. */
  readonly timeError: Failure | undefined;
}

export function* searchMatches<Match extends MatchSummary>(
  matches: readonly Match[],
  search: MatchSearch,
): Work<SearchResult<Match>> {
  const found = yield* filterMatches(matches, search);
  const query = search.time.trim() === '' ? undefined : parseTimeQuery(search.time);
  return query?.ok
    ? { ...(yield* lookUpTime(found, query.value)), timeError: undefined }
    : { found, nearest: undefined, timeError: query?.error };
}
