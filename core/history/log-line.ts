import { STATS, type Team } from '../battle/hero.ts';
import { playMatch, RULES_VERSION } from '../battle/match.ts';
import type { MatchRecord } from '../games/arena/record.ts';
import { formatExact } from '../shared/numbers.ts';
import { ok, type Result } from '../shared/result.ts';
import { SIDES } from '../shared/sides.ts';
import { formatOffset } from '../shared/time.ts';
import { formatLogClock } from './log-time.ts';
import { formatLeft, readReplay } from './replay.ts';
import { createSummaryReader, WINNER_CODES, type MatchSummary } from './summary.ts';
import { escapeName, readFields } from './syntax.ts';

/** A line read in full. */
export interface LoggedMatch {
  readonly summary: MatchSummary;
  /** Fails, with the reason, for a match that is listed without a replay. */
  readonly replay: Result<MatchRecord>;
}

function formatTeam(team: Team): string {
  return team
    .map((hero) =>
      [escapeName(hero.name), hero.element, ...STATS.map((stat) => formatExact(hero[stat]))].join(
        ';',
      ),
    )
    .join('|');
}

function formatResult(record: MatchRecord): string {
  const { time, players, playerIds, setup, npc, rosterHash, draft } = record;
  const ids = SIDES.map((side) => playerIds?.[side] ?? '');
  const match = playMatch(setup);
  const verdict = match.winner === 'draw' ? 'Draw' : `${escapeName(players[match.winner])} win`;
  const keys = {
    winner: WINNER_CODES[match.winner],
    environment: setup.environment,
    limit: setup.limit,
    left: formatLeft(match),
    offset: formatOffset(time.offset),
    rules: RULES_VERSION,
    ...(npc && { npc: WINNER_CODES[npc.side], level: npc.level }),
    ...(rosterHash !== undefined && { roster: rosterHash }),
    ...(draft && {
      first: WINNER_CODES[draft.first],
      draft: draft.steps.map(escapeName).join('|'),
    }),
    ...(ids.some(Boolean) && { ids: ids.join('|') }),
  };
  return [verdict, ...Object.entries(keys).map(([key, value]) => `${key}=${value}`)].join(';');
}

/** One line of Log.txt, with no line end. The time is kept to the second. */
export function formatLogLine(record: MatchRecord): string {
  const sides = SIDES.flatMap((side) => [
    escapeName(record.players[side]),
    formatTeam(record.setup.teams[side]),
  ]);
  return `<${[formatLogClock(record.time), ...sides, formatResult(record)].join('><')}>`;
}

export function parseLogLine(line: string): Result<LoggedMatch> {
  const fields = readFields(line);
  if (!fields.ok) return fields;
  const summary = createSummaryReader()(line);
  if (!summary.ok) return summary;
  return ok({ summary: summary.value, replay: readReplay(fields.value, summary.value) });
}
