import { itemAt } from '../../../shared/lists.ts';
import { choicesIn, type Action } from '../actions.ts';
import { prizeSet } from '../analysis/loadouts.ts';
import { cell } from '../analysis/table-pool.ts';
import { purchase } from '../belongings.ts';
import { firstBlowChance } from '../blows.ts';
import { exchange, fightOut, lairOf, monsterTurn, turnAway, type Bout } from '../exchange.ts';
import { daysLeft, isClosed, type RunState, type Visit } from '../state.ts';
import { daysAt, GEAR_IDS, LAIR_IDS, PRIZES, type CharacterStats, type LairId } from '../tables.ts';
import type { World } from '../world.ts';
import { Grid } from './grid.ts';
import { LairChances, type VisitChances } from './lair-chances.ts';

/** An action, and the chance to win after it with best play. */
export interface Option {
  readonly action: Action;
  readonly chance: number;
}

/** Chances this close are equal, and differ only by rounding. */
export const TIE = 1e-12;

const ALL_PRIZES = prizeSet(PRIZES);

/**
 * Best play in one world, for any last day. Days only run out, so the chances on the map with so
 * many days left follow from those with one day fewer. Each table is filled when first needed.
 */
export class WinterSolver {
  readonly #character: CharacterStats;
  readonly #world: World;
  readonly #grid: Grid;
  readonly #lairs: readonly LairChances[];
  readonly #onMap = new Map<number, Float64Array>();
  readonly #won: Float64Array;
  readonly #lost: Float64Array;
  /** Only of the visits that a run has asked about. */
  readonly #visits = new Map<string, VisitChances>();

  constructor(character: CharacterStats, world: World) {
    const grid = new Grid(character, world);
    this.#character = character;
    this.#world = world;
    this.#grid = grid;
    this.#lairs = LAIR_IDS.map((lair) => new LairChances(grid, lair, world.lairs[lair]));
    this.#lost = grid.newTable();
    this.#won = grid.newTable().map((_, at) => (at % grid.width === 0 ? 0 : 1));
  }

  /** The chance to win a new run that has this last day. */
  chanceWithin(days: number): number {
    const { money, health } = this.#character;
    const start = this.#grid.cellOf({ weapon: null, armor: null, money }, health);
    return Math.min(1, cell(this.#table(days, 0), start));
  }

  chanceIn(state: RunState): number {
    if (state.outcome !== null) return state.outcome === 'won' ? 1 : 0;
    return this.hint(state).chance;
  }

  /** Best play's next step, in a run in play. A purchase may need a walk to the store first. */
  hint(state: RunState): Option {
    return this.optionsIn(state).reduce((best, option) =>
      option.chance > best.chance + TIE ? option : best,
    );
  }

  /** Every real choice, with those that get on with the run first. */
  optionsIn(state: RunState): Option[] {
    const options = state.visit ? this.#inLair(state, state.visit) : this.#onTheMap(state);
    return options.map(({ action, chance }) => ({ action, chance: Math.min(1, chance) }));
  }

  #onTheMap(state: RunState): Option[] {
    const [days, prizes] = [daysLeft(state), prizeSet(state.prizes)];
    const here = this.#grid.cellOf(state, state.health);
    const visits = LAIR_IDS.filter((lair) => !isClosed(state, lair)).map((action) => ({
      action,
      chance: cell(this.#keptVisit(action, days - daysAt(action), prizes).arriving, here),
    }));
    const purchases = GEAR_IDS.flatMap((action) => {
      const bought = purchase(state, action);
      if (!bought.ok) return [];
      const there = this.#grid.cellOf(bought.value, state.health);
      return [{ action, chance: cell(this.#table(days, prizes), there) }];
    });
    const rested = this.#grid.cellOf(state, state.character.health);
    const rest: Option = {
      action: 'safe-house',
      chance: cell(this.#table(days - daysAt('safe-house'), prizes), rested),
    };
    const isMine = ({ action }: Option): boolean => action === 'mine';
    return [
      ...visits.filter((visit) => !isMine(visit)),
      ...purchases,
      rest,
      ...visits.filter(isMine),
    ];
  }

  #inLair(state: RunState, visit: Visit): Option[] {
    const [days, prizes] = [daysLeft(state), prizeSet(state.prizes)];
    const afterKill = itemAt(
      this.#keptVisit(visit.lair, days, prizes).afterKill,
      visit.group - visit.killed - 1,
    );
    const read = (table: Float64Array, bout: Bout): number =>
      cell(table, this.#grid.cellOf(bout, bout.health));
    const leaving = (bout: Bout): number => read(this.#table(days, prizes), turnAway(bout));
    const onTurn = (bout: Bout): number =>
      Math.max(read(afterKill, fightOut(bout)), bout.visit.monsterHealth > 0 ? leaving(bout) : 0);

    const bout = { ...state, visit };
    const first = firstBlowChance(lairOf(bout)) / 100;
    const { attack, retreat } = choicesIn(visit);
    const options = [
      {
        action: attack,
        chance: visit.engaged
          ? onTurn(exchange(bout))
          : first * onTurn(bout) + (1 - first) * onTurn(monsterTurn(bout)),
      },
      { action: retreat, chance: leaving(bout) },
    ];
    // Where it makes no difference, a fight that cannot be won is better left.
    return fightOut(bout).health > 0 ? options : options.reverse();
  }

  #keptVisit(lair: LairId, days: number, prizes: number): VisitChances {
    const key = `${lair} ${days} ${prizes}`;
    const chances = this.#visits.get(key) ?? this.#visit(lair, days, prizes);
    this.#visits.set(key, chances);
    return chances;
  }

  /** With so many days left after the visit's own. */
  #visit(lair: LairId, days: number, prizes: number): VisitChances {
    return itemAt(this.#lairs, LAIR_IDS.indexOf(lair)).solve(
      this.#table(days, prizes),
      this.#table(days, prizes | this.#prizeOf(lair)),
    );
  }

  #prizeOf(lair: LairId): number {
    const { prize } = this.#world.lairs[lair];
    return prizeSet(prize === null ? [] : [prize]);
  }

  #table(days: number, prizes: number): Float64Array {
    if (prizes === ALL_PRIZES) return this.#won;
    if (days < PRIZES.filter((prize) => (prizes & prizeSet([prize])) === 0).length)
      return this.#lost;
    const key = days * ALL_PRIZES + prizes;
    const table = this.#onMap.get(key) ?? this.#fill(days, prizes);
    this.#onMap.set(key, table);
    return table;
  }

  #fill(days: number, prizes: number): Float64Array {
    const { rows, width } = this.#grid;
    const table = this.#grid.newTable();
    const tomorrow = this.#table(days - daysAt('safe-house'), prizes);
    for (const { start } of rows)
      table.fill(cell(tomorrow, start + width - 1), start + 1, start + width);
    for (const lair of LAIR_IDS) {
      const prize = this.#prizeOf(lair);
      const isWasted = prize === 0 ? tomorrow === this.#lost : (prizes & prize) !== 0;
      if (isWasted) continue;
      const { arriving } = this.#visit(lair, days - daysAt(lair), prizes);
      raise(table, 0, arriving, 0, table.length);
    }
    for (const { start, purchases } of rows.toReversed()) {
      for (const bought of purchases) raise(table, start, table, bought, width);
    }
    return table;
  }
}

/** Raises each of `count` cells to its counterpart, where that is higher. */
function raise(
  table: Float64Array,
  at: number,
  other: Float64Array,
  from: number,
  count: number,
): void {
  for (let index = 0; index < count; index++) {
    const chance = other[from + index] ?? 0;
    if (chance > (table[at + index] ?? 0)) table[at + index] = chance;
  }
}
