import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { itemAt } from '../../shared/lists.ts';
import { seeded } from '../../testing/properties.ts';
import { exampleRun, played } from '../../testing/survival.ts';
import { ACTIONS, applyAction, type Action } from './actions.ts';
import { bonusOf } from './belongings.ts';
import { listRun, runSchema } from '../../runs/run.ts';
import { replayRun } from './replay.ts';
import { SURVIVAL, type Run } from './run.ts';
import { CHARACTER_IDS, SLOTS } from './tables.ts';

/** A run of legal actions, chosen at random but leaning to attack, so that it gets somewhere. */
const anyRun: fc.Arbitrary<Run> = fc
  .record({
    character: fc.constantFrom(...CHARACTER_IDS),
    seed: fc.stringMatching(/^[A-Z0-9-]{1,32}$/),
    name: fc.constantFrom('Kenji', '__proto__', '../x', '"Hỏa"\\', '剣士'),
    hints: fc.nat(),
    picks: fc.array(fc.nat(), { maxLength: 150, size: 'max' }),
  })
  .map(({ picks, ...facts }) => {
    const actions: Action[] = [];
    let { state } = replayRun(exampleRun(facts));
    for (const pick of picks) {
      const legal = [...ACTIONS, 'run-on', 'run-on', 'run-on'] as const;
      const choices = legal.filter((one) => one !== 'abandon' && applyAction(state, one).ok);
      if (choices.length === 0) break;
      const action = itemAt(choices, pick % choices.length);
      actions.push(action);
      state = played(state, action).state;
    }
    return exampleRun({ ...facts, actions });
  });

it('reads a saved run back as it was', () => {
  const property = fc.property(anyRun, (run) => {
    expect(v.parse(runSchema(SURVIVAL), JSON.parse(JSON.stringify(run)))).toEqual(run);
  });
  fc.assert(property, seeded(60));
});

it('refuses or replays any list of actions, and never throws', () => {
  const property = fc.property(fc.array(fc.constantFrom(...ACTIONS)), (actions) => {
    const parsed = listRun(SURVIVAL, exampleRun({ actions }));
    const beats = parsed.ok ? replayRun(parsed.value.run).beats.length : Infinity;
    expect(beats).toBeGreaterThanOrEqual(actions.length);
  });
  fc.assert(property, seeded());
});

it('never heals but by rest, owes money, worsens gear, or lets the dead strike', () => {
  const property = fc.property(anyRun, (run) => {
    let before = replayRun({ ...run, actions: [] }).state;
    for (const { event, state } of replayRun(run).beats) {
      const isBlow = event.kind === 'struck' || event.kind === 'hurt';
      expect({
        healed: event.kind !== 'rested' && state.health > before.health,
        negative: state.money < 0 || state.health < 0,
        worsened: SLOTS.some((slot) => bonusOf(state[slot]) < bonusOf(before[slot])),
        deadBlow: isBlow && (before.health === 0 || before.visit?.monsterHealth === 0),
      }).toEqual({ healed: false, negative: false, worsened: false, deadBlow: false });
      before = state;
    }
  });
  fc.assert(property, seeded(60));
});

it('never dies by running on', () => {
  const property = fc.property(anyRun, (run) => {
    const diedRunningOn = run.actions.at(-1) === 'run-on' && replayRun(run).state.health === 0;
    expect(diedRunningOn).toBe(false);
  });
  fc.assert(property, seeded(60));
});
