import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { joinPuzzleRecords } from './arena/puzzles/records.ts';
import { newPlayerId } from '../players/identity.ts';
import { joinProfiles } from '../players/profiles.ts';
import { joinRuns } from '../runs/join.ts';
import { anyProfiles } from '../testing/players.ts';
import { seeded } from '../testing/properties.ts';
import { exampleRun } from '../testing/survival.ts';
import { linesLacking } from '../shared/join.ts';
import { finish } from '../shared/work.ts';

// Few values, so that the two sides often hold versions of one record.
const few = (...values) => fc.constantFrom(...values);
const listOf = (record) => fc.array(record, { maxLength: 6 });
const team = few(['A', 'B', 'C'], ['C', 'B', 'A']);

const puzzles = listOf(
  fc.record(
    {
      player: few('Ti', 'Teo'),
      playerId: few(newPlayerId('Ti')),
      puzzle: few('speed-1', 'daily-2027-01-01', 'endless-4-3-a'),
      misses: fc.nat(2),
      hints: fc.nat(2),
      missedTeams: fc.uniqueArray(team, { minLength: 1, maxLength: 2 }),
      solved: fc.option(fc.record({ day: few('2027-01-01', '2027-01-02'), team }), { freq: 2 }),
      late: few(true),
      turn: few(1, 2, 10),
      gaveUp: few(true),
      later: fc.nat(2),
    },
    { requiredKeys: ['player', 'puzzle', 'misses', 'hints', 'solved'] },
  ),
);
const runs = listOf(
  fc
    .record({
      id: few('one', 'two'),
      actions: fc.array(few('cave', 'leave'), { maxLength: 3 }),
      hints: fc.nat(1),
      played: fc.record({ epochMs: fc.nat(2), offset: few(0) }),
    })
    .map(exampleRun),
);

/** For each kind of record: its join, and whether a joined record does justice to one of a side. */
const KINDS = {
  profiles: {
    version: anyProfiles,
    // Their order only says who is signed in on this PC.
    join: (one, other) => joinProfiles(one, other).toSorted((a, b) => a.id.localeCompare(b.id)),
    holds: (kept, own) =>
      kept.id === own.id &&
      (kept.renames ?? 0) >= (own.renames ?? 0) &&
      ['look', 'fate'].every((part) => !own[part] || kept[part].revision >= own[part].revision) &&
      own.seen.every((id) => kept.seen.includes(id)) &&
      own.claims.every((claim) => kept.claims.includes(claim)),
  },
  puzzles: {
    version: puzzles,
    join: joinPuzzleRecords,
    holds: (kept, own) =>
      kept.player === own.player &&
      kept.puzzle === own.puzzle &&
      (kept.solved || (!own.solved && kept.misses >= own.misses && kept.hints >= own.hints)),
  },
  runs: {
    version: runs,
    join: (one, other) => joinRuns([...one, ...other]),
    holds: (kept, own) =>
      kept.id === own.id && own.actions.every((action, index) => kept.actions[index] === action),
  },
  lines: {
    version: listOf(few('a', 'b', 'c')),
    join: (one, other) => [...one, ...finish(linesLacking(one, other))].sort(),
    holds: (kept, own) => kept === own,
  },
};

describe.each(Object.entries(KINDS))('joining %s', (_, { version, join, holds }) => {
  const check = (law) => fc.assert(fc.property(version, version, version, law), seeded(150));

  it('gives the same in either order, and in any grouping', () => {
    check((a, b, c) => {
      expect(join(a, b)).toEqual(join(b, a));
      expect(join(join(a, b), c)).toEqual(join(a, join(b, c)));
    });
  });

  it('changes nothing when repeated', () => {
    check((a, b) => {
      const joined = join(a, b);
      for (const again of [a, b, joined]) expect(join(joined, again)).toEqual(joined);
    });
  });

  it('loses no record of either side', () => {
    check((a, b) => {
      const joined = join(a, b);
      expect([...a, ...b].filter((own) => !joined.some((kept) => holds(kept, own)))).toEqual([]);
    });
  });
});

it('counts two equal lines as two records', () => {
  expect(finish(linesLacking(['a', 'b'], ['a', 'a', 'b', 'a']))).toEqual(['a', 'a']);
});
