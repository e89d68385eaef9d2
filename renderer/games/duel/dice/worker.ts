import { expose } from 'comlink';
import type { DiceState, Level } from '../../../../core/games/duel/dice/game.ts';
import { playOut } from '../../../../core/games/duel/dice/host.ts';
import { npcPlacing } from '../../../../core/games/duel/dice/npc.ts';
import { reviewFight } from '../../../../core/games/duel/dice/review.ts';
import { solutionOf } from '../../../../core/games/duel/dice/solver.ts';
import { DICE, type Kind } from '../../../../core/games/duel/rules.ts';
import { itemAt, range } from '../../../../core/shared/lists.ts';
import type { Chance } from '../../../../core/shared/numbers.ts';
import type { Sides } from '../../../../core/shared/sides.ts';

/** By matchup, then side A's hit points. A streak asks about the same five after every fight. */
const openings = new Map<string, Chance[]>();

/** Side A's chance before the coin, against a fresh creature. */
function odds({ kinds, hitPoints }: { kinds: Sides<Kind>; hitPoints: number }): Chance {
  const key = `${kinds.a} ${kinds.b}`;
  const chances =
    openings.get(key) ??
    range(DICE.hitPoints).map((index) =>
      solutionOf(kinds).beforeCoin({ a: index + 1, b: DICE.hitPoints }),
    );
  openings.set(key, chances);
  return itemAt(chances, hitPoints - 1);
}

const tasks = {
  odds,
  place: ({ state, level }: { state: DiceState; level: Level }) => npcPlacing(state, level),
  playOut,
  review: reviewFight,
};

export type DiceTasks = typeof tasks;
expose(tasks);
