import { expose } from 'comlink';
import type { DiceState, Level } from '../../../../core/games/duel/dice/game.ts';
import { npcPlacing } from '../../../../core/games/duel/dice/npc.ts';
import { reviewFight } from '../../../../core/games/duel/dice/review.ts';
import { solutionOf } from '../../../../core/games/duel/dice/solver.ts';
import type { Kind } from '../../../../core/games/duel/rules.ts';
import type { Sides } from '../../../../core/shared/sides.ts';

const tasks = {
  odds: ({ kinds, hitPoints }: { kinds: Sides<Kind>; hitPoints: Sides<number> }) =>
    solutionOf(kinds).beforeCoin(hitPoints),
  place: ({ state, level }: { state: DiceState; level: Level }) => npcPlacing(state, level),
  review: reviewFight,
};

export type DiceTasks = typeof tasks;
expose(tasks);
