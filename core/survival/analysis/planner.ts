import { itemAt } from '../../shared/lists.ts';
import type { Belongings } from '../belongings.ts';
import { PRIZES, type CharacterStats, type Prize } from '../tables.ts';
import { fixedPoint } from './fixed-point.ts';
import { LairPlan } from './lair-plan.ts';
import { loadoutIndex, loadoutsOf, prizeSet, type Loadout } from './loadouts.ts';
import { TablePool, cell } from './table-pool.ts';

/** The days that par play still expects at one stage: one set of prizes, gear and money. */
export interface Plan {
  /** By health. */
  readonly onMap: Float64Array;
  /** For each open lair. */
  readonly lairs: readonly LairPlan[];
}

/** The value of a position from which no safe play wins. */
export const NEVER = 1000;

const ALL_PRIZES = prizeSet(PRIZES);
const COLUMN_TOLERANCE = 1e-11;
const PLAN_TOLERANCE = 1e-9;

/**
 * Stages only ever move forward; health alone goes in circles. So each stage is solved when it is
 * first asked for, from the stages that follow it.
 */
export class Planner {
  readonly #fullHealth: number;
  readonly #loadouts: readonly Loadout[];
  readonly #pool = new TablePool();
  readonly #plans = new Map<number, Plan>();
  readonly #won: Plan;

  constructor(character: CharacterStats) {
    this.#fullHealth = character.health;
    this.#loadouts = loadoutsOf(character);
    this.#won = { onMap: this.#pool.take(character.health + 1), lairs: [] };
  }

  planFor(held: Belongings & { readonly prizes: readonly Prize[] }): Plan {
    return this.#plan(prizeSet(held.prizes), loadoutIndex(held), held.money);
  }

  #plan(prizes: number, loadout: number, coins: number): Plan {
    if (prizes === ALL_PRIZES) return this.#won;
    const money = Math.min(coins, itemAt(this.#loadouts, loadout).usefulMoney);
    const key = (money * this.#loadouts.length + loadout) * ALL_PRIZES + prizes;
    let plan = this.#plans.get(key);
    if (plan === undefined) {
      plan = this.#solve(prizes, loadout, money);
      this.#plans.set(key, plan);
    }
    return plan;
  }

  #solve(prizes: number, loadout: number, money: number): Plan {
    const { purchases, usefulMoney } = itemAt(this.#loadouts, loadout);
    const onMap = this.#pool.take(this.#fullHealth + 1);
    const plan = { onMap, lairs: this.#lairPlans(prizes, loadout, money, onMap) };
    const afterBuying: Plan[] = [];
    for (const { loadout: bought, coins } of purchases) {
      if (money + coins >= 0) afterBuying.push(this.#plan(prizes, bought, money + coins));
    }
    // One more coin seldom changes anything, so that stage's answer is often this one's too.
    const guess = money < usefulMoney ? this.#plan(prizes, loadout, money + 1) : this.#won;
    solveHealths(plan, afterBuying, guess.onMap);
    return plan;
  }

  #lairPlans(prizes: number, loadout: number, money: number, onMap: Float64Array): LairPlan[] {
    const { matchups, usefulMoney } = itemAt(this.#loadouts, loadout);
    const plans: LairPlan[] = [];
    for (const matchup of matchups) {
      const { prize, spoils } = matchup;
      if ((prizes & prize) !== 0) continue;
      const cleared = prize === 0 ? onMap : this.#plan(prizes | prize, loadout, money).onMap;
      const plan = new LairPlan(matchup, onMap, cleared, this.#pool);
      for (const spoil of spoils) {
        if (spoil.loadout === loadout && (spoil.coins === 0 || money === usefulMoney)) continue;
        const richer = this.#plan(prizes, spoil.loadout, money + spoil.coins);
        plan.addGain(spoil.chance, itemAt(richer.lairs, plans.length));
      }
      plans.push(plan);
    }
    return plans;
  }
}

/** Fills a plan's tables, given the plans that a purchase leads to and a guess for each health. */
function solveHealths(plan: Plan, afterBuying: readonly Plan[], guesses: Float64Array): void {
  const { onMap, lairs } = plan;
  const full = onMap.length - 1;
  let health = 0;
  let withoutVisit = NEVER;

  // A visit can end where it began, so each health's value stands on both sides of its equation.
  function bestChoice(assumed: number): number {
    onMap[health] = assumed;
    let best = withoutVisit;
    for (const lair of lairs) {
      lair.solveColumn(health);
      best = Math.min(best, 1 + lair.arrive(health));
    }
    return best;
  }

  // So does the value at full health, which every lower one reaches by resting.
  function sweep(rested: number): number {
    const shift = rested - cell(guesses, full);
    for (health = 1; health <= full; health++) {
      withoutVisit = Math.min(NEVER, 1 + rested);
      for (const bought of afterBuying) {
        withoutVisit = Math.min(withoutVisit, cell(bought.onMap, health));
      }
      const guess = Math.min(withoutVisit, cell(guesses, health) + shift);
      onMap[health] = fixedPoint(bestChoice, guess, COLUMN_TOLERANCE);
    }
    return cell(onMap, full);
  }

  fixedPoint(sweep, cell(guesses, full), PLAN_TOLERANCE);
}
