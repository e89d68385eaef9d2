import * as v from 'valibot';
import { DRAFT_STEPS } from '../../../core/games/arena/draft.ts';
import { setUpMatch } from '../../../core/games/arena/entry.ts';
import { TEAM_SIZE } from '../../../core/battle/hero.ts';
import { MINUTES, settleMatch } from '../../../core/battle/match.ts';
import { NPC_LEVELS } from '../../../core/games/arena/players.ts';
import type { MatchRecord } from '../../../core/games/arena/record.ts';
import { seatPlayers } from '../../../core/games/arena/seats.ts';
import {
  abandonSeries,
  addSeriesMatch,
  seriesIdSchema,
  seriesTermsSchema,
  seriesToContinue,
} from '../../../core/games/arena/series.ts';
import {
  figureChoiceSchema,
  heroListSchema,
  heroNameSchema,
} from '../../../core/roster/hero-schema.ts';
import { seatSchema } from '../../../core/runs/hosting.ts';
import { createRandom } from '../../../core/shared/random.ts';
import { orThrow } from '../../../core/shared/result.ts';
import { bySide, SIDES } from '../../../core/shared/sides.ts';
import { newSeed, now } from '../../chance-and-clock.ts';
import type { Services } from '../../services.ts';
import { openMatchLog } from '../../storage/match-log.ts';
import { keepRoster } from '../../storage/roster-copies.ts';
import { openSeries } from '../../storage/series-file.ts';
import type { ArenaRequests } from '../channels/arena.ts';
import type { Handlers } from '../handler.ts';

function heroNames(count: number): v.GenericSchema<string[]> {
  return v.pipe(v.array(heroNameSchema), v.length(count));
}

const matchRequestSchema = v.object({
  seats: v.object(bySide(() => seatSchema(v.picklist(NPC_LEVELS)))),
  heroes: heroListSchema,
  figures: v.optional(v.array(figureChoiceSchema)),
  teams: v.object({ a: heroNames(TEAM_SIZE), b: heroNames(TEAM_SIZE) }),
  minutes: v.picklist(MINUTES),
  draft: v.optional(v.object({ first: v.picklist(SIDES), steps: heroNames(DRAFT_STEPS.length) })),
  series: v.optional(seriesTermsSchema),
});

export function arenaHandlers(services: Services): Handlers<ArenaRequests> {
  const series = services.shared(openSeries);

  return {
    'arena:new-seed': { input: v.undefined(), run: newSeed },
    'arena:play': {
      input: matchRequestSchema,
      run(entry) {
        // The screens offer only legal choices, so a refusal here is an unexpected error.
        const record: MatchRecord = {
          ...orThrow(seatPlayers(entry.seats, services.profiles)),
          setup: orThrow(setUpMatch(entry, createRandom(newSeed(), 'environment'))),
          time: now(),
          rosterHash: keepRoster(services.folder, entry.heroes, entry.figures),
          draft: entry.draft,
        };
        services.shared(openMatchLog).appendWatched(record);
        if (entry.series) {
          const match = {
            ...entry.series,
            players: bySide((side) => ({
              player: record.players[side],
              playerId: record.playerIds?.[side],
            })),
            minutes: entry.minutes,
            playedAt: record.time.epochMs,
            winner: settleMatch(record.setup).winner,
          };
          series.update((all) => addSeriesMatch(all, match));
        }
        return record;
      },
    },

    'arena:series': {
      input: v.undefined(),
      run: () => seriesToContinue(series.read(), services.profiles, services.signedIn) ?? null,
    },

    'arena:abandon-series': {
      input: seriesIdSchema,
      run: (id) => void series.update((all) => abandonSeries(all, id)),
    },
  };
}
