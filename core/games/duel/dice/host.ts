import * as v from 'valibot';
import type { Host, Seat } from '../../../runs/hosting.ts';
import { createRandom } from '../../../shared/random.ts';
import { orThrow } from '../../../shared/result.ts';
import type { Side, Sides } from '../../../shared/sides.ts';
import type { Placing } from '../creatures/creature.ts';
import type { Entrant } from '../creatures/summon.ts';
import { KINDS, type Kind } from '../rules.ts';
import { entrantSchema } from '../run.ts';
import { fightsOf, type DiceFight } from './fights.ts';
import { applyAction, LEVELS, placingSchema, type DiceState, type Level } from './game.ts';
import { npcPlacing } from './npc.ts';

/** The first move of a single fight names its creatures. Each later one is a placing. */
export type DiceMove = Sides<Entrant> | Placing;

export const DICE_HOST: Host = {
  id: 'dice',
  levels: LEVELS,
  termsSchema: v.null(),
  moveSchema: v.union([v.object({ a: entrantSchema, b: entrantSchema }), placingSchema]),
};

/** An NPC's creature is drawn by lot. */
export function drawnKind(seed: string, side: Side): Kind {
  return createRandom(seed, `creature ${side}`).pick(KINDS);
}

/** Undefined until its creatures are named. */
export function hostedFight(
  seed: string,
  seats: Sides<Seat<Level>>,
  moves: readonly DiceMove[],
): DiceFight | undefined {
  const creatures = moves.find((move) => 'a' in move);
  if (!creatures) return undefined;
  const setup = { seed, first: creatures.a, opponent: creatures.b, rival: seats.b };
  const placings = moves.filter((move) => 'strike' in move);
  return fightsOf(setup, placings)[0];
}

/** Every placing of a fight between two NPC levels. */
export function playOut({
  opening,
  levels,
}: {
  opening: DiceState;
  levels: Sides<Level>;
}): Placing[] {
  const placings: Placing[] = [];
  let state = opening;
  while (state.winner === null) {
    const placing = npcPlacing(state, levels[state.mover]);
    placings.push(placing);
    state = orThrow(applyAction(state, placing)).state;
  }
  return placings;
}
