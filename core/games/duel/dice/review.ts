import { gradeByChance, type ChanceGrade } from '../../../shared/grades.ts';
import { itemAt, itemWhere, sum } from '../../../shared/lists.ts';
import type { Chance } from '../../../shared/numbers.ts';
import { bySide, otherSide, type Side, type Sides } from '../../../shared/sides.ts';
import { against } from '../analysis/odds.ts';
import type { DiceFight } from './fights.ts';
import { solutionOf, type Option } from './solver.ts';
import { samePlacing, type Position, type Roll } from './turn.ts';

/** Its chances are the mover's. */
export interface TurnReview extends ChanceGrade {
  readonly turn: number;
  readonly position: Position;
  readonly roll: Roll;
  readonly beforeRoll: Chance;
  /** Best first. */
  readonly options: readonly Option[];
  readonly played: Option;
}

/** For one side: `opening + choices + foeChoices + dice` is `result`. */
export interface Split {
  readonly opening: number;
  /** What its own placings lost: 0 or less. */
  readonly choices: number;
  /** What the foe's placings gave it: 0 or more. */
  readonly foeChoices: number;
  /** What the coin, the rolls and the draws of stuns added. */
  readonly dice: number;
  /** 1 for a win and 0 for a loss. In a fight that is not decided, its chance now. */
  readonly result: number;
}

export interface DiceReview {
  /** Side A's, before the coin. */
  readonly opening: Chance;
  /** Side A's after each event of the fight, by what was known at the time. */
  readonly curve: readonly Chance[];
  readonly turns: readonly TurnReview[];
  readonly splits: Sides<Split>;
}

/** Turns the chance of `holder` into that of `side`. */
export function chanceFor(side: Side, holder: Side, chance: Chance): Chance {
  return side === holder ? chance : against(chance);
}

function reviewTurn({ before, placing }: DiceFight['turns'][number]): TurnReview {
  const { kinds, gauges, mover, roll, turn } = before;
  if (roll === null) throw new RangeError('A turn needs a roll.');
  const position = { kinds, gauges, mover };
  const solution = solutionOf(kinds);
  const options = solution.options(position, roll);
  const played = itemWhere(options, (option) => samePlacing(option.placing, placing));
  const graded = gradeByChance(played.chance.value, itemAt(options, 0).chance.value);
  const beforeRoll = solution.beforeRoll(position, mover);
  return { turn, position, roll, beforeRoll, options, played, ...graded };
}

export function reviewFight(fight: DiceFight): DiceReview {
  const { kinds } = fight.opening;
  const solution = solutionOf(kinds);
  const opening = solution.beforeCoin(bySide((side) => fight.opening.gauges[side].hitPoints));
  const turns = fight.turns.map(reviewTurn);
  const played = new Map(turns.map((one) => [one.turn, one.played.chance]));
  // Each event's change in side A's chance is booked to whoever, or whatever, made it.
  const booked = { a: [0], b: [0], dice: [0] };
  let chance = opening;

  const curve = fight.events.map((event) => {
    const { side, gauges } = event;
    const before = chance;
    if (event.type === 'coin' || event.type === 'resisted') {
      chance = solution.beforeRoll({ kinds, gauges, mover: side }, 'a');
    } else if (event.type === 'stunned') {
      chance = solution.beforeRoll({ kinds, gauges, mover: otherSide(side) }, 'a');
    } else if (event.type === 'roll') {
      const best = itemAt(solution.options({ kinds, gauges, mover: side }, event.roll), 0);
      chance = chanceFor('a', side, best.chance);
    } else if (event.type === 'placed') {
      chance = chanceFor('a', side, played.get(event.turn) ?? chance);
    }
    booked[event.type === 'placed' ? side : 'dice'].push(chance.value - before.value);
    return chance;
  });

  const splits = bySide((side): Split => {
    const total = (changes: number[]): number => sum(changes.map((x) => (side === 'a' ? x : -x)));
    return {
      opening: chanceFor(side, 'a', opening).value,
      choices: total(booked[side]),
      foeChoices: total(booked[otherSide(side)]),
      dice: total(booked.dice),
      result: chanceFor(side, 'a', chance).value,
    };
  });
  return { opening, curve, turns, splits };
}
