import { SLOTS } from '../battle/hero.ts';
import { formatWinner } from '../battle/result-text.ts';
import { remembering } from '../shared/remembering.ts';
import { SIDES } from '../shared/sides.ts';
import { textCell, type CsvConvention } from '../shared/spreadsheet.ts';
import { formatOffset } from '../shared/time.ts';
import { formatLogTime } from './log-time.ts';
import { WINNER_CODES, type MatchSummary } from './summary.ts';

const HEADINGS =
  'Time,Zone,Player 1,Hero 1a,Hero 1b,Hero 1c,Player 2,Hero 2a,Hero 2b,Hero 2c,Winner,Result,Environment,Draft';

/** The byte order mark is what makes Excel read the file as UTF-8. */
export function formatCsvHeader({ separator }: CsvConvention): string {
  return `\uFEFF${HEADINGS.replaceAll(',', separator)}\r\n`;
}

/** A row for each match, each with its line end. */
export function formatCsvRows(
  matches: readonly MatchSummary[],
  { separator }: CsvConvention,
): string {
  const cell = remembering(textCell);
  const rows = matches.map((match) => [
    formatLogTime(match),
    // A bare "+07:00" would be run as a formula.
    match.offset === undefined ? '' : `UTC${formatOffset(match.offset)}`,
    ...SIDES.flatMap((side) => [
      cell(match.players[side]),
      ...SLOTS.map((slot) => cell(match.heroes[side][slot] ?? '')),
    ]),
    WINNER_CODES[match.winner],
    cell(formatWinner(match.players, match.winner)),
    match.environment ?? '',
    match.drafted ? 'yes' : 'no',
  ]);
  return rows.map((row) => `${row.join(separator)}\r\n`).join('');
}
