import { levelIn } from '../../../runs/hosting.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { Random } from '../../../shared/random.ts';
import type { Placing } from '../creatures/creature.ts';
import { drawsAt, type DiceState, type Level } from './game.ts';
import { solutionOf } from './solver.ts';
import { placingsOf, previewOf, type Position, type Roll } from './turn.ts';

/** A level is handed the position and this turn's roll, never the seed. */
const CHOOSERS: Readonly<Record<Level, (seen: Position, roll: Roll, random: Random) => Placing>> = {
  random: (_seen, roll, random) => random.pick(placingsOf(roll)),
  greedy(seen, roll) {
    const damage = (placing: Placing): number => previewOf(seen, placing).damage;
    const ranked = placingsOf(roll).sort(
      (one, other) =>
        damage(other) - damage(one) || other.guard - one.guard || other.focus - one.focus,
    );
    return itemAt(ranked, 0);
  },
  perfect: (seen, roll) => itemAt(solutionOf(seen.kinds).options(seen, roll), 0).placing,
};

/** The NPC's level, if it is the NPC's turn. */
export function npcToMove({ setup, mover, roll, outcome }: DiceState): Level | undefined {
  const due = mover === 'b' && roll !== null && outcome === null;
  return due ? levelIn(setup.rival) : undefined;
}

/** How a level would place the mover's dice. */
export function npcPlacing(state: DiceState, level: Level): Placing {
  const { kinds, gauges, mover, roll } = state;
  if (roll === null) throw new RangeError('The fight is decided: there are no dice to place.');
  return CHOOSERS[level]({ kinds, gauges, mover }, roll, drawsAt(state, 'npc'));
}
