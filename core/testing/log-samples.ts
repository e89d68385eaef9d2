import { ELEMENTS } from '../battle/elements.ts';
import { TEAM_SIZE, trioOf } from '../battle/hero.ts';
import type { MatchRecord } from '../games/arena/record.ts';
import { Ledger, type ListedMatch } from '../history/ledger.ts';
import { formatLogLine } from '../history/log-line.ts';
import { newestFirst } from '../history/order.ts';
import type { KnownPlayer } from '../players/identity.ts';
import { ArenaTotals } from '../progress/totals.ts';
import { range } from '../shared/lists.ts';
import { createRandom } from '../shared/random.ts';
import { bySide } from '../shared/sides.ts';
import { finish } from '../shared/work.ts';
import { EXAMPLE_SETUP, STOCK_HEROES } from './arena.ts';

/** The two lines that docs/manual/log.md shows. */
export const FULL_LINE =
  '<13/05/09/14/06/2021><Ti><Treant Protector;Wood;700;62;1.5;38|Trasex;Metal;473;40;2;27|Troll;Earth;620;48;2.5;15><Teo><Sniper;Fire;454;36;2;29|Lanaya;Water;492;53;4;29|Naga Siren;Water;549;56;6;32><Ti win;winner=1;environment=Fire;limit=1000;left=389.5|0|330|0|96|0;offset=+07:00;rules=1>';
export const BARE_LINE =
  '<9/5/0/14/6/2021><Ti><Troll, Luna, Ursa><NPC><Sniper, Lanaya, Gondar><Ti win>';

/** What `FULL_LINE` holds. */
export const FULL_RECORD: MatchRecord = {
  time: { epochMs: Date.parse('2021-06-14T13:05:09+07:00'), offset: 420 },
  players: { a: 'Ti', b: 'Teo' },
  setup: EXAMPLE_SETUP,
};

/** A log of random stock matches between five players, one an hour, oldest first. */
export function sampleLog(count: number): string[] {
  const random = createRandom('sample log', 'matches');
  return range(count).map((number) =>
    formatLogLine({
      time: { ...FULL_RECORD.time, epochMs: FULL_RECORD.time.epochMs + (number + 1) * 3_600_000 },
      players: {
        a: random.pick(['Ti', 'Ti', 'Hỏa']),
        b: random.pick(['Teo', 'NPC', 'Master NPC']),
      },
      setup: {
        teams: bySide(() => {
          const picked = random.sample(STOCK_HEROES, TEAM_SIZE);
          return trioOf(picked);
        }),
        environment: random.pick(ELEMENTS),
        limit: 1000,
      },
    }),
  );
}

/** The matches of some lines, in their order. Each one's id is its line's number. */
export function matchesOf(lines: readonly string[]): ListedMatch[] {
  const matches: ListedMatch[] = [];
  const ledger = new Ledger((match) => matches.push(match));
  for (const [index, line] of lines.entries()) ledger.addLine(line, index + 1);
  return matches;
}

/** The same, newest first. */
export function listedMatches(lines: readonly string[]): ListedMatch[] {
  return finish(newestFirst(matchesOf(lines)));
}

export function totalsOf(
  lines: readonly string[],
  known: readonly KnownPlayer[] = [],
): ArenaTotals {
  return finish(ArenaTotals.of(matchesOf(lines), known));
}
