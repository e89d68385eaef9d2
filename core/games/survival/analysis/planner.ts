import { itemAt } from '../../../shared/lists.ts';
import type { Belongings } from '../belongings.ts';
import { PRIZES, type CharacterStats, type Prize } from '../tables.ts';
import type { World } from '../world.ts';
import { LairPlan } from './lair-plan.ts';
import {
  loadoutIndex,
  loadoutsOf,
  prizeSet,
  type Change,
  type Loadout,
  type Matchup,
} from './loadouts.ts';
import { PLAN_TOLERANCE, solveHealths, type Plan } from './plan.ts';
import { cell, isJoined, TablePool } from './table-pool.ts';

/** What earlier stages need of a solved one: its `onMap`, then each open lair's `afterKill`. */
type Stage = Float64Array;

interface Exits {
  /** Not used for a lair with no prize. */
  readonly cleared: Stage;
  readonly gains: { readonly chance: number; readonly richer: Stage }[];
}

type Position = Belongings & { readonly prizes: readonly Prize[] };

const ALL_PRIZES = prizeSet(PRIZES);

/**
 * Stages only ever move forward; health alone goes in circles. So each stage is solved when it is
 * first asked for, from the stages that follow it.
 */
export class Planner {
  readonly #loadouts: readonly Loadout[];
  readonly #pool = new TablePool();
  readonly #stages = new Map<number, Stage>();
  readonly #won: Stage;
  readonly #onMap: Float64Array;
  readonly #lairs: readonly LairPlan[];

  constructor(character: CharacterStats, world: World) {
    this.#loadouts = loadoutsOf(character, world);
    this.#won = new Float64Array(character.health + 1);
    this.#onMap = new Float64Array(character.health + 1);
    this.#lairs = itemAt(this.#loadouts, 0).matchups.map(
      (matchup) => new LairPlan(matchup, this.#onMap),
    );
  }

  daysOnMap(held: Position, health: number): number {
    return cell(this.#stage(prizeSet(held.prizes), loadoutIndex(held), held.money), health);
  }

  /** For a run in play. The plan holds until the planner is asked something else. */
  planFor(held: Position): Plan {
    const loadout = loadoutIndex(held);
    return this.#solve(prizeSet(held.prizes), loadout, this.#useful(loadout, held.money));
  }

  #useful(loadout: number, coins: number): number {
    return Math.min(coins, itemAt(this.#loadouts, loadout).usefulMoney);
  }

  #stage(prizes: number, loadout: number, coins: number): Stage {
    if (prizes === ALL_PRIZES) return this.#won;
    const money = this.#useful(loadout, coins);
    const key = (money * this.#loadouts.length + loadout) * ALL_PRIZES + prizes;
    let stage = this.#stages.get(key);
    if (stage === undefined) {
      stage = this.#settle(prizes, loadout, money);
      this.#stages.set(key, stage);
    }
    return stage;
  }

  /** One more coin often changes nothing. The two are then one stage, solved and kept once. */
  #settle(prizes: number, loadout: number, money: number): Stage {
    const isCapped = money === this.#useful(loadout, money + 1);
    const richer = isCapped ? undefined : this.#stage(prizes, loadout, money + 1);
    if (richer && this.#nextCoinLeadsAlike(prizes, loadout, money)) return richer;
    const { onMap, lairs } = this.#solve(prizes, loadout, money);
    const parts = [onMap, ...lairs.map(({ afterKill }) => afterKill)];
    return richer && isJoined(richer, parts, PLAN_TOLERANCE) ? richer : this.#pool.join(parts);
  }

  #nextCoinLeadsAlike(prizes: number, loadout: number, money: number): boolean {
    const { purchases, matchups } = itemAt(this.#loadouts, loadout);
    const alike = (won: number, held: number, coins: number): boolean =>
      coins < -1 ||
      (coins >= 0 && this.#stage(won, held, coins) === this.#stage(won, held, coins + 1));
    const changesAlike = (change: Change): boolean =>
      (change.loadout === loadout && change.coins === 0) ||
      alike(prizes, change.loadout, money + change.coins);
    return (
      purchases.every(changesAlike) &&
      matchups.every(
        ({ prize, spoils }) =>
          (prizes & prize) !== 0 ||
          (spoils.every(changesAlike) && (prize === 0 || alike(prizes | prize, loadout, money))),
      )
    );
  }

  #solve(prizes: number, loadout: number, money: number): Plan {
    const { purchases, matchups, usefulMoney } = itemAt(this.#loadouts, loadout);
    // Later stages are solved on the same tables, so all of them come first.
    const afterBuying = purchases
      .filter(({ coins }) => money + coins >= 0)
      .map((change) => this.#stage(prizes, change.loadout, money + change.coins));
    const exits = matchups.map((matchup) => this.#exitsOf(matchup, prizes, loadout, money));
    const guess = money < usefulMoney ? this.#stage(prizes, loadout, money + 1) : this.#won;

    const lairs: LairPlan[] = [];
    let start = this.#onMap.length;
    exits.forEach((exit, index) => {
      if (!exit) return;
      const lair = itemAt(this.#lairs, index);
      lair.begin(itemAt(matchups, index), exit.cleared);
      for (const { chance, richer } of exit.gains) lair.addGain(chance, richer, start);
      start += lair.afterKill.length;
      lairs.push(lair);
    });
    const plan = { onMap: this.#onMap, lairs };
    solveHealths(plan, afterBuying, guess);
    return plan;
  }

  /** The later stages that a lair leads to, unless it is closed. */
  #exitsOf(
    { prize, spoils }: Matchup,
    prizes: number,
    loadout: number,
    money: number,
  ): Exits | undefined {
    if ((prizes & prize) !== 0) return undefined;
    const gains: Exits['gains'] = [];
    for (const spoil of spoils) {
      if (spoil.loadout === loadout && this.#useful(loadout, money + spoil.coins) === money)
        continue;
      gains.push({
        chance: spoil.chance,
        richer: this.#stage(prizes, spoil.loadout, money + spoil.coins),
      });
    }
    return {
      gains,
      cleared: prize === 0 ? this.#won : this.#stage(prizes | prize, loadout, money),
    };
  }
}
