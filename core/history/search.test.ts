import { describe, expect, it } from 'vitest';
import { finish } from '../shared/work.ts';
import { listedMatches, totalsOf } from '../testing/log-samples.ts';
import { formatCsvRows } from './csv.ts';
import { NO_FILTER } from './filter.ts';
import { searchMatches, type MatchSearch } from './search.ts';

/** Numbered from 1, and listed in the order 5, 4, 3, 2, 1. */
const LINES = [
  '<9/5/0/14/6/2021><Ti><Troll, Luna, Ursa><NPC><Sniper, Lanaya, Gondar><Ti win>',
  '<13/05/09/14/06/2021><Hỏa><Sniper, Luna, Ursa><Ti><Troll, Lanaya, Gondar><Hỏa win;offset=+07:00>',
  '<13/05/09/14/06/2021><Tim><Troll, Luna, Ursa><Master NPC><Troll, Luna, Ursa><Draw;offset=+07:00>',
  '<08/00/00/14/06/2021><TI><Luna, Troll, Ursa><NPC><Ursa, Luna, Sniper><NPC win;offset=+01:00>',
  '<00/00/00/01/07/2021><=1+1><a"b, @c, d><Teo><Troll, Luna, Ursa><=1+1 win;offset=-03:30>',
];
const MATCHES = listedMatches(LINES);

function search(change: Partial<MatchSearch>) {
  return finish(searchMatches(MATCHES, { ...NO_FILTER, time: '', ...change }));
}

function numbers(change: Partial<MatchSearch>): number[] {
  return search(change).found.map(({ id }) => id);
}

describe('looking up a time', () => {
  it.each([
    ['', [5, 4, 3, 2, 1]],
    ['13/05/09/14/06/2021', [3, 2]],
    ['<13/5/9/14/6/2021>', [3, 2]],
    ['13:05:09 14/6/2021', [3, 2]],
    ['14/06/2021 13:05:09', [3, 2]],
    ['14.06.2021 13:05:09', [3, 2]],
    ['  14/06/2021,  13:05:09 ', [3, 2]],
    ['2021-06-14 13:05:09', [3, 2]],
    ['2021-06-14 13:05', [3, 2]],
    ['2021-06-14T13:05:09+07:00', [3, 2]],
    ['2021-06-14T06:05:09.000Z', [3, 2]],
    ['2021-06-14 13:05:09 UTC+07:00', [3, 2]],
    ['2021-06-14 13:05:09\tUTC+07:00', [3, 2]],
    ['2021-06-14 13:05:09,UTC+07:00', [3, 2]],
    ['2021-07-01 00:00:00;UTC-03:30', [5]],
    ['2021-06-14 06:05:09 UTC', [3, 2]],
    ['13:05', [3, 2]],
    ['9:05:00', [1]],
    ['00:00', [5]],
    ['07:00 UTC', [4]],
    ['13:06', []],
    ['9:05:00 14.6.2021', [1]],
    ['14/6/2021', [4, 3, 2, 1]],
    ['2021-06-14', [4, 3, 2, 1]],
    ['1/7/2021', [5]],
    ['7/1/2021', []],
    ['30/6/2021', []],
  ])('“%s” finds %j', (time, found) => {
    expect(numbers({ time })).toEqual(found);
    expect(search({ time }).timeError).toBeUndefined();
  });

  it.each([
    ['13:05:10 14/6/2021', 3],
    ['9:00 14/6/2021', 1],
    ['23:50', 5],
    ['1/1/2000', 4],
    ['29/2/2024', 5],
    ['14/6/2021', undefined],
  ])('“%s” offers %s as the nearest', (time, nearest) => {
    expect(search({ time }).nearest?.id).toBe(nearest);
  });

  it.each([
    ['6/14/2021', 'time-day'],
    ['29/2/2021', 'time-day'],
    ['24:00:00 14/6/2021', 'time-clock'],
    ['2021-06-14T13:05:09+99', 'time-offset'],
    ['25:00', 'time-clock'],
    ['14/6/21', 'time-spelling'],
    ['yesterday', 'time-spelling'],
  ])('“%s” is refused with %s', (time, code) => {
    expect(search({ time }).timeError?.code).toBe(code);
  });
});

it.each<[Partial<MatchSearch>, number[]]>([
  [{ player: 'ti' }, [4, 2, 1]],
  [{ player: 'T' }, [5, 4, 3, 2, 1]],
  [{ player: 'hoa' }, [2]],
  [{ player: 'NPC' }, [4, 1]],
  [{ player: 'Ti', outcome: 'win' }, [1]],
  [{ player: 'Ti', outcome: 'loss' }, [4, 2]],
  [{ player: 'Ti', hero: 'Sniper' }, []],
  [{ hero: 'snip', outcome: 'win' }, [4, 2]],
  [{ outcome: 'draw' }, [3]],
  [{ outcome: 'loss' }, [4]],
  [{ player: 'Tim', time: '13:05:09 14/6/2021' }, [3]],
])('the filter %j keeps %j', (filter, found) => {
  expect(numbers(filter)).toEqual(found);
});

it('gives a player’s latest teams, from either side', () => {
  expect(totalsOf(LINES).recentTeamsOf('Ti')).toEqual([
    ['Luna', 'Troll', 'Ursa'],
    ['Troll', 'Lanaya', 'Gondar'],
    ['Troll', 'Luna', 'Ursa'],
  ]);
});

it('exports no cell that a spreadsheet would run', () => {
  expect(formatCsvRows(MATCHES.slice(0, 1), { separator: ',', mark: '.' })).toBe(
    `2021-07-01 00:00:00,UTC-03:30,'=1+1,"a""b",'@c,d,Teo,Troll,Luna,Ursa,1,'=1+1 win,,no\r\n`,
  );
});
