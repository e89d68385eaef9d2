import type { Placing } from '../creatures/creature.ts';
import {
  applyAction,
  isPlacing,
  openingEvents,
  start,
  type DiceAction,
  type DiceEvent,
  type DiceSetup,
  type DiceState,
} from './game.ts';

/** One fight of a game, as far as it has come. */
export interface DiceFight {
  /** With the coin tossed and the first dice rolled. */
  readonly opening: DiceState;
  readonly turns: readonly { readonly before: DiceState; readonly placing: Placing }[];
  readonly events: readonly DiceEvent[];
  readonly latest: DiceState;
}

function opened(state: DiceState): DiceFight {
  return { opening: state, turns: [], events: openingEvents(state), latest: state };
}

/** Plays a game again, up to the first action that the rules refuse. */
export function fightsOf(setup: DiceSetup, actions: readonly DiceAction[]): DiceFight[] {
  const earlier: DiceFight[] = [];
  let fight = opened(start(setup));
  for (const action of actions) {
    const before = fight.latest;
    const step = applyAction(before, action);
    if (!step.ok) break;
    const { state, events } = step.value;
    if (state.fight > before.fight) {
      earlier.push(fight);
      fight = opened(state);
      continue;
    }
    const turns = isPlacing(action) ? [...fight.turns, { before, placing: action }] : fight.turns;
    fight = { ...fight, turns, events: [...fight.events, ...events], latest: state };
  }
  return [...earlier, fight];
}
