import { formatWinner } from '../../../core/battle/result-text.ts';
import type { ListedMatch } from '../../../core/history/ledger.ts';
import { formatLogIso, formatLogTime } from '../../../core/history/log-time.ts';
import { newestFirst, type Dated } from '../../../core/history/order.ts';
import {
  lookUpTime,
  parseTimeQuery,
  type TimeLookUp,
  type TimeQuery,
} from '../../../core/history/time-query.ts';
import { formatCount } from '../../../core/shared/numbers.ts';
import { SIDES } from '../../../core/shared/sides.ts';
import { finish } from '../../../core/shared/work.ts';
import type { DataFolder } from '../../storage/data-folder.ts';
import { LogFollower } from '../../storage/log-follower.ts';
import { LOG_FILE, MatchLog } from '../../storage/match-log.ts';
import { BadInput, required, type Command } from '../command.ts';
import { LongList } from '../json-pieces.ts';

function formatMatch(match: ListedMatch): string {
  const { players, heroes, winner } = match;
  const teams = SIDES.map((side) => `${players[side]} (${heroes[side].join(', ')})`);
  return `${formatLogTime(match)}  ${teams.join(' - ')}  ${formatWinner(players, winner)}`;
}

interface Found<Match> extends TimeLookUp<Match> {
  readonly unreadable: number;
}

/** Holds only what `keep` gives of each match, since there may be a million. */
async function find<Match extends Dated>(
  folder: DataFolder,
  query: TimeQuery | undefined,
  keep: (match: ListedMatch) => Match,
): Promise<Found<Match>> {
  const follower = new LogFollower(new MatchLog(folder), () => {
    const kept: Match[] = [];
    return { kept, push: (match: ListedMatch) => kept.push(keep(match)) };
  });
  const { sink, unreadable, refusal } = await follower.catchUp();
  if (refusal !== undefined) throw new BadInput(refusal.message);
  const matches = finish(newestFirst(sink.kept));
  if (query) return { ...finish(lookUpTime(matches, query)), unreadable };
  return { found: matches, nearest: undefined, unreadable };
}

async function asJson(folder: DataFolder, query: TimeQuery | undefined): Promise<object> {
  const { found, unreadable } = await find(folder, query, (match) => {
    const { id, clockMs, offset, players, winner } = match;
    return { id, clockMs, offset, a: players.a, b: players.b, winner };
  });
  const matches = new LongList(found, (match) => {
    const { a, b, winner } = match;
    return { time: formatLogIso(match), a, b, winner };
  });
  return { matches, unreadable };
}

function* asLines({ found, nearest, unreadable }: Found<ListedMatch>): Generator<string> {
  for (const match of found) yield formatMatch(match);
  if (nearest) yield* ['No match at that time. The nearest is:', formatMatch(nearest)];
  else if (found.length === 0) yield 'No matches yet. Play one with: hero-arena match';
  if (unreadable > 0) yield `${formatCount(unreadable, 'line')} of ${LOG_FILE} cannot be read.`;
}

export const historyCommand: Command = {
  name: 'history',
  summary: 'List the Arena matches, newest first.',
  operands: [],
  options: {
    at: { value: 'TIME', help: 'Only those at a time, such as “13:05:09 14/6/2021”, or on a day.' },
  },
  async run({ options, folder }) {
    const at = options.get('at');
    const query = at === undefined ? undefined : required(parseTimeQuery(at), '--at');
    return options.has('json')
      ? { json: await asJson(folder, query), lines: [] }
      : { json: {}, lines: asLines(await find(folder, query, (match) => match)) };
  },
};
