import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PresentNames } from '../history/players.ts';
import { claimOn, newPlayerId } from '../players/identity.ts';
import { finish } from '../shared/work.ts';
import { listedMatches, matchesOf, sampleLog, totalsOf } from '../testing/log-samples.ts';
import { seeded } from '../testing/properties.ts';
import { arenaStats } from './stats.ts';
import { ArenaTotals } from './totals.ts';

const NAMES = ['Ti', 'Ti', 'TI', 'Teo', 'Ann', 'Sıla', 'Sila', 'NPC', 'Master NPC'];
const IDS = ['Ti', 'Teo', 'Stranger'].map((name) => newPlayerId(name));
const profile = (name, changes = {}) => ({
  id: newPlayerId(name),
  name,
  claims: [claimOn(name)],
  ...changes,
});

const anyProfiles = fc.constantFrom(
  [],
  [profile('Ti'), profile('Teo'), profile('Sıla')],
  [profile('Ti', { name: 'Tim' }), profile('Teo', { fate: { revision: 1, into: IDS[0] } })],
  [profile('Ti'), profile('Teo', { fate: { revision: 1, deleted: true } })],
);
const anyTeam = fc.subarray(['A', 'a', 'B', 'C', 'D'], { minLength: 3, maxLength: 3 });
const anySide = fc.tuple(fc.constantFrom(...NAMES), anyTeam);
const sometimes = (key) => fc.oneof({ arbitrary: fc.constant(''), weight: 3 }, key);
const anyKeys = fc.tuple(
  fc.nat(2).map((winner) => `;winner=${winner}`),
  sometimes(fc.constantFrom(';environment=Fire', ';environment=Wood;draft=x')),
  sometimes(fc.constantFrom(';left=1|1|1|0|0|0', ';left=0|0|0|1|1|1')),
  sometimes(fc.constantFrom(';offset=+01:00', ';offset=-02:00')),
  sometimes(fc.constantFrom(...IDS).map((id) => `;ids=${id}|`)),
);
/** Most are later than the one before, some at the same time, and a few earlier. */
const anyLog = fc
  .array(fc.tuple(fc.constantFrom(1, 1, 1, 1, 1, 1, 0, -1), anySide, anySide, anyKeys), {
    maxLength: 30,
    size: 'max',
  })
  .map((matches) => {
    let year = 2000;
    return matches.map(([step, a, b, keys]) => {
      const sides = [a, b].map(([name, team]) => `<${name}><${team.join(', ')}>`);
      return `<9/0/0/1/1/${(year += step)}>${sides.join('')}<Draw${keys.join('')}>`;
    });
  });

function figuresOf(totals: ArenaTotals) {
  const players = [...NAMES, 'Tim'].map((name) => [
    totals.standingOf(name),
    totals.careerOf(name),
    totals.recentTeamsOf(name),
  ]);
  return JSON.stringify([totals.standings, players], (_, value) =>
    value instanceof Set ? [...value] : value,
  );
}

it('comes by each new match to what the whole computation gives', () => {
  let extensions = 0;
  fc.assert(
    fc.property(anyLog, anyProfiles, (lines, known) => {
      let running = new ArenaTotals(known);
      for (const [place, match] of matchesOf(lines).entries()) {
        const whole = totalsOf(lines.slice(0, place + 1), known);
        if (running.extend(match)) extensions++;
        else running = whole;
        expect(figuresOf(running)).toBe(figuresOf(whole));
      }
    }),
    seeded(60),
  );
  expect(extensions).toBeGreaterThan(200);
});

it('agrees with the statistics', () => {
  fc.assert(
    fc.property(anyLog, anyProfiles, (lines, known) => {
      const totals = totalsOf(lines, known);
      const named = listedMatches(lines).map(new PresentNames(known).put);
      const { peak, longestStreak, curve } = finish(arenaStats(named, 'Ti', known));
      const { rating, win, loss, draw } = totals.standingOf('Ti');
      expect(totals.careerOf('Ti')).toMatchObject({ peak, longestStreak, wins: win });
      expect([rating, win + loss + draw]).toEqual([curve.at(-1)?.rating ?? 1200, curve.length]);
      expect(totals.standings).toEqual(finish(arenaStats(named, '', known)).standings);
    }),
    seeded(60),
  );
});

it('tells where a player stands, with the wins against each level', () => {
  const totals = totalsOf([
    '<9/0/0/1/1/2021><Teo><A, B, C><Ti><D, E, F><Ti win>',
    '<8/0/0/1/1/2021><Teo><A, B, C><Master NPC><D, E, F><Teo win>',
  ]);
  expect(totals.standingOf('teo')).toEqual({
    rating: expect.closeTo(1211.75, 1),
    win: 1,
    loss: 1,
    draw: 0,
    npcWins: { random: 0, veteran: 0, master: 1, rival: 0 },
  });
  expect(totals.standingOf('Ann')).toMatchObject({ rating: 1200, win: 0, loss: 0 });
});

it('remembers a player’s last hundred teams', () => {
  const lines = sampleLog(700);
  const own = listedMatches(lines).filter(({ players }) => players.a === 'Ti');
  expect(totalsOf(lines).recentTeamsOf('Ti')).toEqual(
    own.slice(0, 100).map(({ heroes }) => heroes.a),
  );
});
