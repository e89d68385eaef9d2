import * as v from 'valibot';
import { OUTCOMES } from '../../../core/history/filter.ts';
import type { ListedMatch } from '../../../core/history/ledger.ts';
import {
  searchMatches,
  type MatchSearch,
  type SearchResult,
} from '../../../core/history/search.ts';
import { nameSchema } from '../../../core/shared/schemas.ts';
import type { Services } from '../../services.ts';
import { openMatchLog, type History } from '../../storage/match-log.ts';
import type { HistoryRequests } from '../channels/history.ts';
import type { Handlers } from '../handler.ts';

const LONGEST_PAGE = 500;
const RECENT_TEAMS = 100;

const nothing = v.undefined();
const position = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const typed = v.pipe(v.string(), v.maxLength(200));
const search = v.object({
  time: typed,
  player: typed,
  hero: typed,
  outcome: v.picklist([...OUTCOMES, 'any']),
});

/** Scrolling asks for page after page of one search. */
const lastSearches = new WeakMap<History, { key: string; result: SearchResult<ListedMatch> }>();

function searchOnce(history: History, wanted: MatchSearch): SearchResult<ListedMatch> {
  const key = JSON.stringify(wanted);
  const last = lastSearches.get(history);
  if (last?.key === key) return last.result;
  const result = searchMatches(history.matches, wanted);
  lastSearches.set(history, { key, result });
  return result;
}

export function historyHandlers(services: Services): Handlers<HistoryRequests> {
  const log = services.shared(openMatchLog);
  return {
    'history:page': {
      input: v.object({
        search,
        start: position,
        count: v.pipe(position, v.maxValue(LONGEST_PAGE)),
        keep: v.optional(position),
      }),
      async run({ search: wanted, start, count, keep }) {
        const history = await log.read();
        const { found, nearest, timeError } = searchOnce(history, wanted);
        return {
          rows: found.slice(start, start + count),
          found: found.length,
          total: history.matches.length,
          kept: keep === undefined ? -1 : found.findIndex(({ id }) => id === keep),
          nearest,
          timeError,
          unreadable: history.unreadable,
          refusal: history.refusal,
        };
      },
    },
    'history:match': { input: position, run: (id) => log.match(id) },
    'history:problems': { input: nothing, run: async () => (await log.read()).problems },
    'history:reveal': {
      input: nothing,
      run(): undefined {
        log.reveal();
      },
    },
    'history:recent-teams': {
      input: v.object({ player: nameSchema }),
      run: ({ player }) => log.recentTeams(player, RECENT_TEAMS),
    },
  };
}
