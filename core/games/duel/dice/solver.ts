import { itemAt, range } from '../../../shared/lists.ts';
import type { Chance } from '../../../shared/numbers.ts';
import { bySide, otherSide, SIDES, type Side, type Sides } from '../../../shared/sides.ts';
import type { Placing } from '../creatures/creature.ts';
import { DICE, type Kind } from '../rules.ts';
import {
  creatureOf,
  effectOf,
  openingPosition,
  placingsOf,
  previewOf,
  type Position,
  type Roll,
} from './turn.ts';

/** Nothing larger is solved: the tables grow with the square. */
export const MOST_HIT_POINTS = 30;

const FACES = range(DICE.faces).map((face) => face + 1);
const GUARDS = DICE.faces + 1;

/** The 56 rolls that differ by more than their order, each with its placings. */
const ROLLS = FACES.flatMap((x) =>
  FACES.slice(x - 1).flatMap((y) => FACES.slice(y - 1).map((z) => placingsOf([x, y, z]))),
);
const PLACINGS = ROLLS.flat();
/** A roll comes up in as many orders as it has placings, so this is also its weight. */
const ROLL_SIZES = Uint8Array.from(ROLLS, (placings) => placings.length);

/** Rounding never turns a long shot into 0 or 1, which therefore mean certainty. */
const EDGE = 2 ** -42;

function share(part: number, whole: number): number {
  return part === 0 || part === whole
    ? part / whole
    : Math.min(Math.max(part / whole, EDGE), 1 - EDGE);
}

function asChance(value: number): Chance {
  return { value, certain: value === 0 || value === 1 };
}

/**
 * One creature's chance just after it has placed, by its hit points, the foe's, the foe's Focus, its
 * own Focus and its own Guard. The foe has no Guard by then. The Focus of a full meter, which
 * cannot stand, is lent to an empty meter with a stun about to be drawn.
 */
class Table {
  readonly meter: number;
  readonly #stunPercent: number;
  readonly #foeMeter: number;
  readonly #foeFocusStride: number;
  readonly #foeStride: number;
  readonly #ownStride: number;
  readonly #chances: Float64Array;
  /** For each Focus and each Guard of the foe's, then each placing: its damage, and what it leaves. */
  readonly #damages: number[] = [];
  readonly #leaves: number[] = [];
  readonly #cells = new Int32Array(PLACINGS.length);

  constructor(kind: Kind, foe: Kind, hitPoints: number) {
    const creature = creatureOf(kind);
    this.meter = creature.meter;
    this.#stunPercent = creature.prospects.stunPercent;
    this.#foeMeter = creatureOf(foe).meter;
    this.#foeFocusStride = (this.meter + 1) * GUARDS;
    this.#foeStride = this.#foeMeter * this.#foeFocusStride;
    this.#ownStride = (hitPoints + 1) * this.#foeStride;
    // A foe at 0 hit points keeps this 1.
    this.#chances = new Float64Array((hitPoints + 1) * this.#ownStride).fill(1);
    for (const focus of range(this.meter)) {
      for (const foeGuard of range(GUARDS)) {
        for (const placing of PLACINGS) {
          const effect = effectOf(creature, focus, foeGuard, placing);
          const focusAfter = effect.stunPercent > 0 ? this.meter : effect.focus;
          this.#damages.push(effect.damage);
          this.#leaves.push(focusAfter * GUARDS + placing.guard);
        }
      }
    }
  }

  after(own: number, foe: number, foeFocus: number, focus: number, guard: number): number {
    return itemAt(this.#chances, this.#cell(own, foe, foeFocus, focus, guard));
  }

  beforeRoll(own: number, foe: number, foeFocus: number, focus: number, foeGuard: number): number {
    this.#aim(foe, focus, foeGuard);
    return this.#meanOfBest(this.#cell(own, 0, foeFocus, 0, 0));
  }

  /** Works out every turn at these hit points, as the foe's table needs them. */
  solveTurns(own: number, foe: number, foeTable: Table): void {
    for (let focus = 0; focus < this.meter; focus++) {
      for (let foeGuard = 0; foeGuard < GUARDS; foeGuard++) {
        this.#aim(foe, focus, foeGuard);
        for (let foeFocus = 0; foeFocus < this.#foeMeter; foeFocus++) {
          const chance = this.#meanOfBest(this.#cell(own, 0, foeFocus, 0, 0));
          foeTable.#chances[foeTable.#cell(foe, own, focus, foeFocus, foeGuard)] = 1 - chance;
        }
      }
    }
  }

  /** Once both sides' turns at these hit points are known. A stun gives this creature another. */
  solveStuns(own: number, foe: number, foeTable: Table): void {
    const percent = this.#stunPercent;
    for (let foeFocus = 0; foeFocus < this.#foeMeter; foeFocus++) {
      const again = 1 - foeTable.after(foe, own, 0, foeFocus, 0);
      for (let guard = 0; guard < GUARDS; guard++) {
        const resisted = this.after(own, foe, foeFocus, 0, guard);
        const chance = share(percent * again + (100 - percent) * resisted, 100);
        this.#chances[this.#cell(own, foe, foeFocus, this.meter, guard)] = chance;
      }
    }
  }

  #cell(own: number, foe: number, foeFocus: number, focus: number, guard: number): number {
    const pair = own * this.#ownStride + foe * this.#foeStride;
    return pair + foeFocus * this.#foeFocusStride + focus * GUARDS + guard;
  }

  /** Notes where each placing leads, which is the same for all of its hit points and the foe's Focus. */
  #aim(foe: number, focus: number, foeGuard: number): void {
    const first = (focus * GUARDS + foeGuard) * PLACINGS.length;
    for (let placing = 0; placing < PLACINGS.length; placing++) {
      const left = Math.max(0, foe - (this.#damages[first + placing] ?? 0));
      this.#cells[placing] = left * this.#foeStride + (this.#leaves[first + placing] ?? 0);
    }
  }

  #meanOfBest(origin: number): number {
    const chances = this.#chances;
    const cells = this.#cells;
    let total = 0;
    for (let roll = 0, placing = 0; placing < cells.length; roll++) {
      const size = ROLL_SIZES[roll] ?? 0;
      let best = 0;
      for (const end = placing + size; placing < end; placing++) {
        const chance = chances[origin + (cells[placing] ?? 0)] ?? 0;
        if (chance > best) best = chance;
      }
      total += size * best;
    }
    return share(total, cells.length);
  }
}

/** A placing, with the chance that it leaves to the one who makes it. */
export interface Option {
  readonly placing: Placing;
  readonly chance: Chance;
}

/** Every position of one matchup, when both sides play their best from there on. */
export class DiceSolution {
  readonly kinds: Sides<Kind>;
  readonly #tables: Sides<Table>;

  /** Each turn deals damage, so a position needs only those with fewer hit points. */
  constructor(kinds: Sides<Kind>, hitPoints: number = DICE.hitPoints) {
    if (!Number.isInteger(hitPoints) || hitPoints < 1 || hitPoints > MOST_HIT_POINTS) {
      throw new RangeError(`Hit points must be a whole number from 1 to ${MOST_HIT_POINTS}.`);
    }
    const a = new Table(kinds.a, kinds.b, hitPoints);
    const b = kinds.a === kinds.b ? a : new Table(kinds.b, kinds.a, hitPoints);
    for (let left = 1; left <= hitPoints; left++) {
      // Two of a kind share one table, so half of the pairs cover it.
      for (let right = 1; right <= (a === b ? left : hitPoints); right++) {
        a.solveTurns(left, right, b);
        b.solveTurns(right, left, a);
        a.solveStuns(left, right, b);
        b.solveStuns(right, left, a);
      }
    }
    this.kinds = kinds;
    this.#tables = { a, b };
  }

  /** Side A's chance. */
  beforeCoin(hitPoints: Sides<number>): Chance {
    const [opening = 0, answering = 0] = SIDES.map(
      (opener) => this.beforeRoll(openingPosition(this.kinds, hitPoints, opener), 'a').value,
    );
    return asChance(share(opening + answering, 2));
  }

  /** A side's chance as the mover's turn begins. */
  beforeRoll({ gauges, mover }: Position, side: Side): Chance {
    const [own, foe] = [gauges[mover], gauges[otherSide(mover)]];
    const table = this.#tables[mover];
    const chance = table.beforeRoll(own.hitPoints, foe.hitPoints, foe.focus, own.focus, foe.guard);
    return asChance(side === mover ? chance : 1 - chance);
  }

  /** The placings of a roll, best first. Among equals, the one that deals more comes first. */
  options(position: Position, roll: Roll): Option[] {
    const { gauges, mover } = position;
    const [own, foe] = [gauges[mover], gauges[otherSide(mover)]];
    const table = this.#tables[mover];
    return placingsOf(roll)
      .map((placing) => {
        const { damage, focus, stunPercent } = previewOf(position, placing);
        const left = Math.max(0, foe.hitPoints - damage);
        const meter = stunPercent > 0 ? table.meter : focus;
        const value = table.after(own.hitPoints, left, foe.focus, meter, placing.guard);
        return { placing, damage, value };
      })
      .sort((one, other) => other.value - one.value || other.damage - one.damage)
      .map(({ placing, value }) => ({ placing, chance: asChance(value) }));
  }
}

let latest: DiceSolution | undefined;

/** The solution at the usual hit points. The latest is kept, since a fight asks at every turn. */
export function solutionOf({ a, b }: Sides<Kind>): DiceSolution {
  if (latest?.kinds.a !== a || latest.kinds.b !== b) latest = new DiceSolution({ a, b });
  return latest;
}

/** The chance that `first` beats `second`, before the coin, when both play their best. */
export function diceOdds(first: Kind, second: Kind, hitPoints: number = DICE.hitPoints): Chance {
  return new DiceSolution({ a: first, b: second }, hitPoints).beforeCoin(bySide(() => hitPoints));
}
