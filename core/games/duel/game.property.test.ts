import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { itemAt } from '../../shared/lists.ts';
import { otherSide } from '../../shared/sides.ts';
import { anyDuel } from '../../testing/duel.ts';
import { seeded } from '../../testing/properties.ts';
import { gatherDuels, nextFight, replayDuel, storedFightSchema } from './record.ts';

test('nothing strikes once it or its target is dead, and every blow hurts only its target', () => {
  fc.assert(
    fc.property(anyDuel(), (record) => {
      for (const { events, winner } of replayDuel(record)) {
        const wrong = events.filter((event, index) => {
          if (event.type !== 'blow') return false;
          const before = itemAt(events, index - 1).hitPoints;
          const target = otherSide(event.side);
          return (
            Math.min(before.a, before.b, event.damage) <= 0 ||
            event.hitPoints[event.side] !== before[event.side] ||
            event.hitPoints[target] !== Math.max(0, before[target] - event.damage)
          );
        });
        expect(wrong).toEqual([]);
        const loser = otherSide(winner);
        expect(events.at(-1)).toMatchObject({
          type: 'destroyed',
          side: loser,
          hitPoints: { [loser]: 0 },
        });
      }
    }),
    seeded(),
  );
});

test('the winner stays on with its wounds but no stun, against a fresh opponent', () => {
  fc.assert(
    fc.property(anyDuel(), (record) => {
      const fights = replayDuel(record);
      for (const { fighters, events, number } of fights.slice(1)) {
        expect(fighters.a).toEqual(itemAt(fights, number - 2).champion);
        expect(fighters.b.hitPoints).toBe(record.settings.hitPoints);
        const earned = events.filter((event) => event.type === 'blow' && event.special === 'stun');
        expect(events.filter(({ type }) => type === 'missed')).toHaveLength(earned.length);
      }
    }),
    seeded(),
  );
});

test('a game that is stored and read back is the same game', () => {
  fc.assert(
    fc.property(anyDuel(), (record) => {
      const lines = record.opponents.map((opponent, index) => {
        const before = { ...record, opponents: record.opponents.slice(0, index) };
        return JSON.stringify(nextFight(before, opponent, record.time));
      });
      const stored = lines.map((line) => v.parse(storedFightSchema, JSON.parse(line)));
      expect(gatherDuels(stored)).toEqual([record]);
    }),
    seeded(),
  );
});
