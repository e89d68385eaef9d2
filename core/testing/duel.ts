import fc from 'fast-check';
import type { Entrant } from '../games/duel/creatures/summon.ts';
import {
  applyAction,
  start,
  type DiceAction,
  type DiceSetup,
  type DiceState,
  type Level,
} from '../games/duel/dice/game.ts';
import { npcPlacing } from '../games/duel/dice/npc.ts';
import type { DiceShape } from '../games/duel/dice/run.ts';
import type { DuelRun } from '../games/duel/run.ts';
import { KINDS, type Kind } from '../games/duel/rules.ts';
import { DEFAULT_DUEL_SETTINGS, type DuelSettings } from '../games/duel/settings.ts';
import type { Run } from '../runs/run.ts';
import { range } from '../shared/lists.ts';
import { parseName } from '../shared/names.ts';
import type { Sides } from '../shared/sides.ts';

const anyName = fc.oneof(
  fc.constantFrom('__proto__', '../x', '<img src=x onerror=alert(1)>'),
  fc.string({ unit: 'binary', minLength: 1, maxLength: 40 }).map((text) => {
    const name = parseName(text);
    return name.ok ? name.value : 'Ti';
  }),
);

const anyEntrant: fc.Arbitrary<Entrant> = fc.record(
  { name: anyName, kind: fc.constantFrom(...KINDS) },
  { noNullPrototype: true },
);

const TIME = { epochMs: 1_623_650_709_000, offset: 420 };

export function exampleDuel(changes: Partial<DuelRun & DuelRun['setup']> = {}): DuelRun {
  const {
    seed = 'example',
    settings = DEFAULT_DUEL_SETTINGS,
    first = { name: 'Merlin', kind: 'wizard+wand' },
    ...rest
  } = changes;
  return {
    id: seed,
    variant: 'classic',
    rules: 1,
    player: 'Ti',
    origin: 'fresh',
    started: TIME,
    played: TIME,
    setup: { seed, settings, first },
    actions: [],
    hints: 0,
    hintedAt: null,
    ...rest,
  };
}

/** Any game, or any whose hit points stay within a bound. */
export function anyDuel(mostHitPoints = 500): fc.Arbitrary<DuelRun> {
  const settings: fc.Arbitrary<DuelSettings> = fc.record({
    strength: fc.oneof(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 100 })),
    hitPoints: fc.integer({ min: 1, max: mostHitPoints }),
    rolled: fc.boolean(),
  });
  return fc
    .record({
      played: fc.record({
        epochMs: fc.integer({ min: 0, max: 4e12 }),
        offset: fc.integer({ min: -720, max: 840 }),
      }),
      player: anyName,
      seed: fc.string({ minLength: 1 }),
      settings,
      first: anyEntrant,
      actions: fc.array(anyEntrant, { minLength: 1, maxLength: 4 }),
    })
    .map(exampleDuel);
}

export function diceSetup(seed: string, { a, b }: Sides<Kind>, level?: Level): DiceSetup {
  const rival = level ? { level } : { player: 'Teo' };
  return { seed, first: { name: 'One', kind: a }, opponent: { name: 'Two', kind: b }, rival };
}

/** Plays a fight of the Dice Duel to its end, with a level of the NPC on each side. */
export function playDiceFight(
  from: DiceState,
  levels: Sides<Level>,
): { state: DiceState; actions: DiceAction[] } {
  const actions: DiceAction[] = [];
  let state = from;
  while (state.winner === null) {
    const placing = npcPlacing(state, levels[state.mover]);
    const step = applyAction(state, placing);
    if (!step.ok) throw new Error(step.error.code);
    actions.push(placing);
    state = step.value.state;
  }
  return { state, actions };
}

/** The share of so many seeded fights that side A wins. */
export function diceWinShare(kinds: Sides<Kind>, levels: Sides<Level>, fights: number): number {
  const won = range(fights).filter(
    (seed) => playDiceFight(start(diceSetup(String(seed), kinds)), levels).state.winner === 'a',
  );
  return won.length / fights;
}

/** Ti's stored game of the Dice Duel. */
export function exampleDice(
  setup: DiceSetup,
  actions: readonly DiceAction[],
  hints = 0,
): Run<DiceShape> {
  return {
    id: setup.seed,
    variant: 'dice',
    rules: 1,
    player: 'Ti',
    origin: 'fresh',
    started: TIME,
    played: TIME,
    setup,
    actions,
    hints,
    hintedAt: null,
  };
}
