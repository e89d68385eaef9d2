import { describe, expect, it } from 'vitest';
import { range } from '../../../shared/lists.ts';
import { diceSetup, playDiceFight } from '../../../testing/duel.ts';
import { fightsOf } from './fights.ts';
import { actionsIn, applyAction, outcomeOf, start } from './game.ts';
import { npcPlacing, npcToMove } from './npc.ts';

const GREEDY = { a: 'greedy', b: 'greedy' };

/** Side A is to place `roll`. */
function turnOf(kind, roll, own = {}, foe = {}, seed = 'x') {
  const fresh = { hitPoints: 20, guard: 0, focus: 0 };
  const gauges = { a: { ...fresh, ...own }, b: { ...fresh, ...foe } };
  return { ...start(diceSetup(seed, { a: kind, b: 'dwarf' })), mover: 'a', roll, gauges };
}

function place(state) {
  const [strike, guard, focus] = state.roll;
  return applyAction(state, { strike, guard, focus }).value;
}

function decided(winner, level) {
  return range(20)
    .map((seed) => start(diceSetup(String(seed), { a: 'elf', b: 'dwarf' }, level)))
    .map((state) => playDiceFight(state, GREEDY).state)
    .find((state) => state.winner === winner);
}

describe('a turn', () => {
  it.each([
    ['a Strike loses the Guard', 'elf', [5, 2, 3], 0, 3, 18, 3],
    ['a Strike deals at least 1', 'elf', [2, 2, 3], 5, 6, 19, 8],
    ['an elf strikes again, past the Guard', 'elf', [2, 2, 4], 5, 6, 15, 0],
    ['a dwarf doubles before the Guard', 'dwarf', [4, 2, 6], 6, 5, 17, 0],
    ['hellfire comes after the Guard', 'demon', [2, 2, 1], 15, 6, 9, 0],
    ['a wand needs 9', 'wizard+wand', [3, 2, 5], 3, 0, 17, 8],
  ])('%s', (_, kind, roll, focus, guard, left, focusAfter) => {
    expect(place(turnOf(kind, roll, { focus, guard: 6 }, { guard })).state.gauges).toEqual({
      a: { hitPoints: 20, guard: 2, focus: focusAfter },
      b: { hitPoints: left, guard: 0, focus: 0 },
    });
  });

  it('has no second blow and no stun after a kill', () => {
    for (const kind of ['elf', 'wizard']) {
      const { events } = place(turnOf(kind, [6, 1, 6], { focus: 4 }, { hitPoints: 6 }));
      expect(events.map(({ type }) => type)).toEqual(['placed', 'blow', 'destroyed']);
    }
  });

  it('leaves a stunned creature its Focus, no Guard and no roll', () => {
    const steps = range(200).map((seed) =>
      place(turnOf('wizard+wand', [1, 1, 6], { focus: 3 }, { guard: 4, focus: 5 }, String(seed))),
    );
    const stuns = steps.filter(({ state }) => state.mover === 'a');
    expect(stuns.length).toBeGreaterThan(165);
    expect(stuns.length).toBeLessThan(195);
    expect(stuns[0].state.gauges.b).toEqual({ hitPoints: 19, guard: 0, focus: 5 });
    expect(stuns[0].events.map(({ type, side }) => `${type} ${side}`).join()).toBe(
      'placed a,blow a,stunned b,missed b,roll a',
    );
  });

  it.each([
    [[1, 2, 3], 6],
    [[4, 2, 4], 3],
    [[5, 5, 5], 1],
  ])('offers %j in %i ways', (roll, count) => {
    expect(actionsIn(turnOf('elf', roll))).toHaveLength(count);
  });

  it.each([{ strike: 3, guard: 3, focus: 1 }, { strike: 1 }, { next: 'elf' }, 'stop', null, 7])(
    'refuses %j',
    (action) => {
      expect(applyAction(turnOf('elf', [1, 2, 3]), action).error.code).toBe('dice-placing');
    },
  );
});

describe('a game', () => {
  it('gives the loser of the coin Guard 3 and Focus 3', () => {
    const states = range(8).map((seed) => start(diceSetup(String(seed), { a: 'elf', b: 'elf' })));
    expect(new Set(states.map(({ mover }) => mover)).size).toBe(2);
    for (const { mover, gauges } of states) {
      expect(gauges[mover]).toEqual({ hitPoints: 20, guard: 0, focus: 0 });
      expect(gauges[mover === 'a' ? 'b' : 'a']).toEqual({ hitPoints: 20, guard: 3, focus: 3 });
    }
  });

  it.each([
    [3, 13],
    [14, 20],
  ])('lets a winner with %i hit points stay on with %i', (left, rested) => {
    const won = decided('b');
    const wounded = { ...won, gauges: { ...won.gauges, b: { ...won.gauges.b, hitPoints: left } } };
    expect(applyAction(wounded, { next: 'demon' }).value.state).toMatchObject({
      fight: 2,
      names: { a: 'Azazel', b: 'Two' },
      kinds: { a: 'demon', b: 'dwarf' },
      gauges: { a: { hitPoints: 20 }, b: { hitPoints: rested } },
      streaks: { a: 0, b: 1 },
    });
  });

  it('ends against the NPC with a loss, and otherwise when the player stops', () => {
    expect([outcomeOf(decided('b', 'greedy')), actionsIn(decided('b', 'greedy'))]).toEqual([
      'lost',
      [],
    ]);
    const won = decided('a', 'greedy');
    expect(outcomeOf(won)).toBeNull();
    expect(actionsIn(won)).toHaveLength(6);
    expect(applyAction(won, { next: 'orc' }).error.code).toBe('dice-decided');
    expect(applyAction(won, { next: 'elf', name: '' }).error.code).toBe('dice-decided');
    const stopped = applyAction(won, 'stop').value.state;
    expect(outcomeOf(stopped)).toBe('won');
    expect(applyAction(stopped, 'abandon').error.code).toBe('run-over');
  });

  it('is abandoned only in mid-fight', () => {
    expect(applyAction(turnOf('elf', [1, 2, 3]), 'abandon').value.state.outcome).toBe('abandoned');
    expect(applyAction(decided('a'), 'abandon').value.state.outcome).toBe('won');
  });

  it('keeps the draws that stored games replay from', () => {
    const setup = diceSetup('LANTERN', { a: 'wizard', b: 'demon' });
    const [{ events }] = fightsOf(setup, playDiceFight(start(setup), GREEDY).actions);
    const draws = events.filter(({ type }) =>
      ['coin', 'roll', 'stunned', 'resisted'].includes(type),
    );
    expect(
      draws.map(({ type, side, roll }) => side + (roll?.join('') ?? type)).join(' '),
    ).toMatchInlineSnapshot(
      `"bcoin b211 a335 bstunned a265 b665 a255 bresisted b655 a343 b113 a461 b323 a543 bstunned a234"`,
    );
  });
});

describe('the NPC', () => {
  it('moves only for side B, and only against one player', () => {
    const state = start(diceSetup('x', { a: 'elf', b: 'elf' }, 'perfect'));
    expect(npcToMove({ ...state, mover: 'b' })).toBe('perfect');
    expect(npcToMove({ ...state, mover: 'a' })).toBeUndefined();
    expect(npcToMove({ ...turnOf('elf', [1, 2, 3]), mover: 'b' })).toBeUndefined();
  });

  it('counts the special when it plays for the most damage now', () => {
    const state = turnOf('demon', [6, 1, 2], { focus: 10 });
    expect(npcPlacing(state, 'greedy')).toEqual({ strike: 2, guard: 1, focus: 6 });
  });

  it.each(['greedy', 'perfect'])('places alike, as %s, whatever rolls are to come', (level) => {
    const placings = range(30).map((seed) =>
      JSON.stringify(npcPlacing(turnOf('dwarf', [6, 1, 3], { focus: 2 }, {}, String(seed)), level)),
    );
    expect(new Set(placings).size).toBe(1);
  });
});
