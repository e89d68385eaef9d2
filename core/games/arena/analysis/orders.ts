import { itemAt, range } from '../../../shared/lists.ts';
import { bySlot, type Slot, type Team, type Trio } from '../../../battle/hero.ts';
import { MatrixGame } from './matrix-game.ts';
import { teamScore, type Mix } from './odds.ts';
import { POINTS_PER_SCORE, type PairTable, type TeamList } from './pair-table.ts';

const ORDERS: readonly Trio<Slot>[] = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];
const CHOICES = range(ORDERS.length);

/** The six orders of three heroes. */
export function ordersOf<Member>(trio: Trio<Member>): Trio<Member>[] {
  return ORDERS.map((order) => bySlot((slot) => trio[order[slot]]));
}

/** Two known trios, which each side orders in secret. */
export interface OrderGame {
  /** What the first-named trio scores when both sides order as well as they can. */
  readonly value: number;
  readonly own: Mix;
  readonly enemy: Mix;
}

export function solveOrders(own: Team, enemy: Team, limit: number): OrderGame {
  const ownOrders = ordersOf(own);
  const enemyOrders = ordersOf(enemy);
  const game = new MatrixGame(
    (row, column) => teamScore(itemAt(ownOrders, row), itemAt(enemyOrders, column), limit),
    CHOICES,
    CHOICES,
  );
  const toMix = (weights: ReadonlyMap<number, number>, orders: readonly Team[]): Mix =>
    Array.from(weights, ([order, weight]) => ({ team: itemAt(orders, order), weight }));
  return {
    value: game.value,
    own: toMix(game.rowWeights(), ownOrders),
    enemy: toMix(game.columnWeights(), enemyOrders),
  };
}

const columns = CHOICES.map(() => new Int8Array(ORDERS.length));

/** The same value as `solveOrders`, for a search that needs thousands. Each list is six orders. */
export function orderValue(table: PairTable, own: TeamList, enemy: TeamList): number {
  let ceiling = Infinity;
  columns.forEach((points, order) => {
    table.play(own, enemy, order, points);
    ceiling = Math.min(
      ceiling,
      points.reduce((most, one) => Math.max(most, one)),
    );
  });
  // Often one order is sure to get all that the enemy can be held to, and no mix is needed.
  if (CHOICES.some((row) => columns.every((points) => (points[row] ?? 0) >= ceiling))) {
    return ceiling / POINTS_PER_SCORE;
  }
  const payoff = (row: number, column: number): number =>
    (columns[column]?.[row] ?? 0) / POINTS_PER_SCORE;
  return new MatrixGame(payoff, CHOICES, CHOICES).value;
}
