import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { itemAt } from '../../shared/lists.ts';
import { otherSide } from '../../shared/sides.ts';
import { anyDuel } from '../../testing/duel.ts';
import { seeded } from '../../testing/properties.ts';
import { filedRunSchema, gatherRuns, sequel } from '../../runs/join.ts';
import { DuelGame } from './game.ts';
import { DUEL, fightsOf } from './run.ts';
import { finish } from '../../shared/work.ts';

test('nothing strikes once it or its target is dead, and every blow hurts only its target', () => {
  fc.assert(
    fc.property(anyDuel(), (record) => {
      for (const { events, winner } of fightsOf(record)) {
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
      const fights = fightsOf(record);
      for (const { fighters, events, number } of fights.slice(1)) {
        expect(fighters.a).toEqual(itemAt(fights, number - 2).champion);
        expect(fighters.b.hitPoints).toBe(record.setup.settings.hitPoints);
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
      const upTo = (count) => ({ ...record, actions: record.actions.slice(0, count) });
      const lines = record.actions.map((_, index) =>
        JSON.stringify(sequel(upTo(index), upTo(index + 1))),
      );
      const stored = lines.map((line) => v.parse(filedRunSchema(DUEL), JSON.parse(line)));
      expect(finish(gatherRuns(stored)).runs).toEqual([record]);
    }),
    seeded(),
  );
});

test('a game played step by step has the fights of one that is played in one go', () => {
  fc.assert(
    fc.property(anyDuel(), (run) => {
      const game = new DuelGame(run.setup.seed, run.setup.settings, run.setup.first);
      expect(fightsOf(run)).toEqual(run.actions.map((opponent) => game.challenge(opponent)));
    }),
    seeded(),
  );
});
