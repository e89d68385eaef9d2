import { formatWinner } from '../../../core/battle/result-text.ts';
import type { ListedMatch } from '../../../core/history/ledger.ts';
import { formatLogIso, formatLogTime } from '../../../core/history/log-time.ts';
import { lookUpTime, parseTimeQuery } from '../../../core/history/time-query.ts';
import { formatCount } from '../../../core/shared/numbers.ts';
import { SIDES } from '../../../core/shared/sides.ts';
import { LOG_FILE, MatchLog } from '../../storage/match-log.ts';
import { BadInput, required, type Command } from '../command.ts';

function formatMatch(match: ListedMatch): string {
  const { players, heroes, winner } = match;
  const teams = SIDES.map((side) => `${players[side]} (${heroes[side].join(', ')})`);
  return `${formatLogTime(match)}  ${teams.join(' - ')}  ${formatWinner(players, winner)}`;
}

function formatNone(nearest: ListedMatch | undefined): string[] {
  if (!nearest) return ['No matches yet. Play one with: hero-arena match'];
  return ['No match at that time. The nearest is:', formatMatch(nearest)];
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
    const { matches, unreadable, refusal } = await new MatchLog(folder).read();
    if (refusal !== undefined) throw new BadInput(refusal.message);
    const { found, nearest } = query
      ? lookUpTime(matches, query)
      : { found: matches, nearest: undefined };
    const skipped =
      unreadable > 0 ? [`${formatCount(unreadable, 'line')} of ${LOG_FILE} cannot be read.`] : [];
    return {
      json: {
        matches: found.map((match) => ({
          time: formatLogIso(match),
          ...match.players,
          winner: match.winner,
        })),
        unreadable,
      },
      lines: [...(found.length > 0 ? found.map(formatMatch) : formatNone(nearest)), ...skipped],
    };
  },
};
