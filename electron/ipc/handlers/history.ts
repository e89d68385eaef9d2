import { app } from 'electron';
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
import { activePlayers, idOfNamed } from '../../../core/players/identity.ts';
import type { Achievement } from '../../../core/progress/achievements.ts';
import { arenaStats } from '../../../core/progress/stats.ts';
import { runAchievements } from '../../../core/runs/achievements.ts';
import { findByName } from '../../../core/shared/names.ts';
import { countSchema, nameSchema, wholeNumber } from '../../../core/shared/schemas.ts';
import { csvConventionOf } from '../../../core/shared/spreadsheet.ts';
import { batchesOf, placeWhere, type Work } from '../../../core/shared/work.ts';
import type { Services } from '../../services.ts';
import { inSlices } from '../../storage/in-slices.ts';
import { openMatchLog } from '../../storage/match-log.ts';
import { endRightOfWay } from '../../storage/right-of-way.ts';
import { readRosterCopy } from '../../storage/roster-copies.ts';
import type { Bytes } from '../../storage/save-file.ts';
import { exportFile } from '../../windows/file-dialogs.ts';
import type { HistoryRequests } from '../channels/history.ts';
import type { Handlers } from '../handler.ts';
import { openPuzzleRecords } from './puzzles.ts';
import { openRunStores } from './runs.ts';

const LONGEST_PAGE = 500;

const nothing = v.undefined();
const typed = v.pipe(v.string(), v.maxLength(200));
const search = v.object({
  time: typed,
  player: typed,
  hero: typed,
  outcome: v.picklist([...OUTCOMES, 'any']),
});

type Matches = readonly ListedMatch[];
type Searching = Promise<SearchResult<ListedMatch>>;

/** Scrolling asks for page after page of one search. */
const lastSearches = new WeakMap<Matches, { key: string; result: Searching }>();

function searchOnce(matches: Matches, wanted: MatchSearch): Searching {
  const key = JSON.stringify(wanted);
  const last = lastSearches.get(matches);
  if (last?.key === key) return last.result;
  const result = inSlices(searchMatches(matches, wanted));
  lastSearches.set(matches, { key, result });
  return result;
}

/** Each part is made as it is written, so the file is never held whole. */
function csvOf(matches: Matches): Bytes {
  const convention = csvConventionOf(app.getSystemLocale());
  return {
    *[Symbol.iterator]() {
      yield Buffer.from(formatCsvHeader(convention));
      for (const batch of batchesOf(matches)) yield Buffer.from(formatCsvRows(batch, convention));
    },
  };
}

function* achievementsInRuns(
  services: Services,
  playerId: string | undefined,
): Work<Record<string, Achievement[]>> {
  const byGame: Record<string, Achievement[]> = {};
  for (const store of services.shared(openRunStores)) {
    yield* store.readyToList();
    const everyones = store.seen();
    yield;
    byGame[store.game.id] = runAchievements(store.game, services.profiles, playerId, everyones);
    yield;
  }
  return byGame;
}

export function historyHandlers(services: Services): Handlers<HistoryRequests> {
  const log = services.shared(openMatchLog);
  return {
    'history:page': {
      input: v.object({
        search,
        start: countSchema,
        count: wholeNumber(0, LONGEST_PAGE),
        keep: v.optional(countSchema),
        hurry: v.optional(v.boolean()),
      }),
      async run({ search: wanted, start, count, keep, hurry }) {
        const glimpse = hurry ? await log.glimpse() : [];
        const isGlimpse = glimpse.length > 0;
        if (!isGlimpse) endRightOfWay();
        const { matches, unreadable, refusal } = isGlimpse
          ? { matches: glimpse, unreadable: 0, refusal: undefined }
          : await log.read();
        const { found, nearest, timeError } = await searchOnce(matches, wanted);
        return {
          rows: found.slice(start, start + count),
          isGlimpse,
          found: found.length,
          total: matches.length,
          kept:
            keep === undefined ? -1 : await inSlices(placeWhere(found, ({ id }) => id === keep)),
          nearest,
          timeError,
          unreadable,
          refusal,
        };
      },
    },
    'history:match': {
      input: v.object({ id: countSchema, piece: countSchema }),
      run: (place) => log.match(place),
    },
    'history:roster': { input: typed, run: (hash) => readRosterCopy(services.folder, hash) },
    'history:problems': { input: nothing, run: async () => (await log.read()).problems },
    'history:export': {
      input: search,
      run: (wanted, caller) =>
        exportFile(services, caller, 'Hero Arena matches.csv', async () =>
          csvOf((await searchOnce((await log.read()).matches, wanted)).found),
        ),
    },
    'history:ladder': { input: nothing, run: async () => (await log.totals()).standings },
    'history:stats': {
      input: v.object({ player: typed }),
      run: async ({ player }) =>
        inSlices(arenaStats((await log.read()).rated, player, services.profiles)),
    },
    'history:standing': {
      input: v.object({ player: typed }),
      run: async ({ player }) => (await log.totals()).standingOf(player),
    },
    'history:achievements': {
      input: v.optional(v.object({ player: typed })),
      async run(asked) {
        const players = activePlayers(services.profiles);
        const player = asked ? findByName(players, asked.player) : players[0];
        const id = asked ? idOfNamed(services.profiles, asked.player) : player?.id;
        const name = player?.name ?? asked?.player ?? '';
        const [arena, ofRuns] = await Promise.all([
          log.totals().then((totals) => arenaAchievements(totals.careerOf(name))),
          inSlices(achievementsInRuns(services, id)),
        ]);
        const puzzles = player ? services.shared(openPuzzleRecords).of(player) : [];
        return { arena, puzzles: puzzleAchievements(puzzles), ...ofRuns };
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
      run: async ({ player }) => (await log.totals()).recentTeamsOf(player),
    },
  };
}
