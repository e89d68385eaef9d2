import { bonusOf, isUpgrade, pickUp, purchase, spoilsOf, type Belongings } from '../belongings.ts';
import { isClosed } from '../state.ts';
import {
  GEAR,
  GEAR_IDS,
  LAIRS,
  LAIR_IDS,
  PRIZES,
  SLOTS,
  gearFor,
  type CharacterStats,
  type LairId,
  type Prize,
} from '../tables.ts';
import { fixedPoint } from './fixed-point.ts';
import { LairPlan, cell } from './lair-plan.ts';

/** All that a run keeps for good. It only ever moves forward; health alone goes in circles. */
export interface Progress extends Belongings {
  readonly prizes: readonly Prize[];
}

/** The days that par play still expects at one stage of progress. */
export interface Plan {
  /** By health. */
  readonly onMap: Float64Array;
  /** For each open lair. */
  readonly lairs: ReadonlyMap<LairId, LairPlan>;
}

/** The value of a position from which no safe play wins. */
export const NEVER = 1000;

const COLUMN_TOLERANCE = 1e-11;
const PLAN_TOLERANCE = 1e-9;
const BEST_GEAR = SLOTS.flatMap((slot) => gearFor(slot).slice(-1));
/** Above every sum of money and every bonus that a key must tell apart. */
const KEY_BASE = 128;

/** Solves each stage of progress when it is first asked for, from the stages that follow it. */
export class Planner {
  readonly #character: CharacterStats;
  readonly #plans = new Map<number, Plan>();
  readonly #won: Plan;

  constructor(character: CharacterStats) {
    this.#character = character;
    this.#won = { onMap: new Float64Array(character.health + 1), lairs: new Map() };
  }

  planFor(progress: Progress): Plan {
    const { weapon, armor, prizes } = progress;
    if (prizes.length === PRIZES.length) return this.#won;
    const money = Math.min(progress.money, usefulMoney(progress));
    const key = keyOf(progress) * KEY_BASE + money;
    const plan = this.#plans.get(key) ?? this.#solve({ weapon, armor, money, prizes });
    this.#plans.set(key, plan);
    return plan;
  }

  #solve(progress: Progress): Plan {
    const full = this.#character.health;
    const onMap = new Float64Array(full + 1);
    const open = LAIR_IDS.filter((lair) => !isClosed(progress, lair));
    const lairs = new Map(open.map((lair) => [lair, this.#lairPlan(progress, lair, onMap)]));
    const visits = [...lairs.values()];
    const shopping = this.#shopping(progress);
    let health = 0;
    let withoutVisit = NEVER;

    // A visit can end where it began, so each health's value stands on both sides of its equation.
    const bestChoice = (assumed: number): number => {
      onMap[health] = assumed;
      let best = withoutVisit;
      for (const visit of visits) {
        visit.solveColumn(health);
        best = Math.min(best, 1 + visit.arrive(health));
      }
      return best;
    };

    // So does the value at full health, which every lower one reaches by resting.
    const sweep = (rested: number): number => {
      for (health = 1; health <= full; health++) {
        withoutVisit = Math.min(1 + rested, cell(shopping, health));
        const guess = health === 1 ? withoutVisit : cell(onMap, health - 1);
        onMap[health] = fixedPoint(bestChoice, guess, COLUMN_TOLERANCE);
      }
      return cell(onMap, full);
    };

    fixedPoint(sweep, this.#firstGuess(progress), PLAN_TOLERANCE);
    return { onMap, lairs };
  }

  #lairPlan(progress: Progress, lair: LairId, onMap: Float64Array): LairPlan {
    const { prize } = LAIRS[lair];
    const cleared =
      prize === null
        ? onMap
        : this.planFor({ ...progress, prizes: [...progress.prizes, prize] }).onMap;
    const plan = new LairPlan(lair, { ...progress, character: this.#character }, onMap, cleared);
    const rich = progress.money === usefulMoney(progress);
    for (const { drop, chance } of spoilsOf(lair)) {
      const after = pickUp(progress, drop);
      if (after === progress || (drop.kind === 'money' && rich)) continue;
      const richer = this.planFor(after).lairs.get(lair);
      if (richer !== undefined) plan.addGain(chance, richer);
    }
    return plan;
  }

  /** By health, the days expected after the best purchase. */
  #shopping(progress: Progress): Float64Array {
    const best = new Float64Array(this.#character.health + 1).fill(NEVER);
    for (const gear of GEAR_IDS) {
      if (!isUpgrade(progress, gear) || GEAR[gear].price > progress.money) continue;
      const bought = purchase(progress, gear);
      if (!bought.ok) continue;
      const { onMap } = this.planFor(bought.value);
      for (let health = 1; health < best.length; health++) {
        best[health] = Math.min(cell(best, health), cell(onMap, health));
      }
    }
    return best;
  }

  /** One more coin seldom changes anything, so the next stage's answer is often this one's too. */
  #firstGuess(progress: Progress): number {
    if (progress.money === usefulMoney(progress)) return PRIZES.length - progress.prizes.length;
    const { onMap } = this.planFor({ ...progress, money: progress.money + 1 });
    return cell(onMap, this.#character.health);
  }
}

/** Coins beyond the price of the best gear buy nothing. */
function usefulMoney(held: Belongings): number {
  let money = 0;
  for (const gear of BEST_GEAR) if (isUpgrade(held, gear)) money += GEAR[gear].price;
  return money;
}

function keyOf({ weapon, armor, prizes }: Progress): number {
  let won = 0;
  for (const prize of prizes) won += 1 << PRIZES.indexOf(prize);
  return (won * KEY_BASE + bonusOf(weapon)) * KEY_BASE + bonusOf(armor);
}
