import { app } from 'electron';
import { setImmediate } from 'node:timers/promises';
import * as v from 'valibot';
import { arenaAchievements } from '../../../core/games/arena/achievements.ts';
import { puzzleAchievements } from '../../../core/games/arena/puzzles/achievements.ts';
import { formatCsvHeader, formatCsvRows } from '../../../core/history/csv.ts';
import { OUTCOMES } from '../../../core/history/filter.ts';
import type { ListedMatch } from '../../../core/history/ledger.ts';
import {
  searchMatches,
  type MatchSearch,
  type SearchResult,
} from '../../../core/history/search.ts';
import { activePlayers, deletedPlayers, idOfNamed } from '../../../core/players/identity.ts';
import { standingOf } from '../../../core/progress/standing.ts';
import { arenaStats } from '../../../core/progress/stats.ts';
import { runAchievements } from '../../../core/runs/achievements.ts';
import { findByName } from '../../../core/shared/names.ts';
import { nameSchema } from '../../../core/shared/schemas.ts';
import { csvConventionOf } from '../../../core/shared/spreadsheet.ts';
import type { Services } from '../../services.ts';
import { openMatchLog, type History } from '../../storage/match-log.ts';
import { readRosterCopy } from '../../storage/roster-copies.ts';
import { exportFile } from '../../windows/file-dialogs.ts';
import type { HistoryRequests } from '../channels/history.ts';
import type { Handlers } from '../handler.ts';
import { openPuzzleRecords } from './puzzles.ts';
import { openRunStores } from './runs.ts';

const LONGEST_PAGE = 500;
const RECENT_TEAMS = 100;
const CSV_ROWS_AT_ONCE = 2000;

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

/** Pauses between batches, so that a long export does not hold up the game. */
async function csvBytes(matches: readonly ListedMatch[]): Promise<Uint8Array> {
  const convention = csvConventionOf(app.getSystemLocale());
  const parts = [Buffer.from(formatCsvHeader(convention))];
  for (let start = 0; start < matches.length; start += CSV_ROWS_AT_ONCE) {
    parts.push(
      Buffer.from(formatCsvRows(matches.slice(start, start + CSV_ROWS_AT_ONCE), convention)),
    );
    await setImmediate();
  }
  return Buffer.concat(parts);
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
    'history:roster': { input: typed, run: (hash) => readRosterCopy(services.folder, hash) },
    'history:problems': { input: nothing, run: async () => (await log.read()).problems },
    'history:export': {
      input: search,
      run: (wanted, caller) =>
        exportFile(services, caller, 'Hero Arena matches.csv', async () =>
          csvBytes(searchOnce(await log.read(), wanted).found),
        ),
    },
    'history:stats': {
      input: v.object({ player: typed }),
      run: async ({ player }) =>
        arenaStats((await log.read()).rated, player, deletedPlayers(services.profiles)),
    },
    'history:standing': {
      input: v.object({ player: typed }),
      run: async ({ player }) => standingOf((await log.read()).rated, player),
    },
    'history:achievements': {
      input: v.optional(v.object({ player: typed })),
      async run(asked) {
        const { rated } = await log.read();
        const players = activePlayers(services.profiles);
        const player = asked ? findByName(players, asked.player) : players[0];
        const id = asked ? idOfNamed(services.profiles, asked.player) : player?.id;
        const ofRuns = services.shared(openRunStores).map((store) => {
          const own = runAchievements(store.game, services.profiles, id, store.history());
          return [store.game.id, own] as const;
        });
        return {
          puzzles: puzzleAchievements(player ? services.shared(openPuzzleRecords).of(player) : []),
          arena: arenaAchievements(rated, player?.name ?? asked?.player ?? ''),
          ...Object.fromEntries(ofRuns),
        };
      },
    },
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
