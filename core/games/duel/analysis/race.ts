import { sum } from '../../../shared/lists.ts';
import type { Chance } from '../../../shared/numbers.ts';
import { bySide, otherSide, type Side, type Sides } from '../../../shared/sides.ts';
import type { Offense, TurnsNeeded } from './offense.ts';

/** A fight between two blows. */
export interface Position {
  readonly hitPoints: Sides<number>;
  /** Who strikes next, with any stun already spent. Null before the coin. */
  readonly mover: Side | null;
  /** Blows that the mover has already struck in this turn. */
  readonly struck?: number;
}

/**
 * Damage and the order of turns are independent, so a fight is a race: each side needs some number
 * of turns, and a stun gives the one who caused it the next turn too.
 */
export class Race {
  readonly #offenses: Sides<Offense>;
  readonly #width: number;
  /** By mover, then by the turns that A and B need: the chance that A has its turns first. */
  readonly #leads: Sides<Float64Array>;

  constructor(offenses: Sides<Offense>) {
    const { a, b } = offenses;
    const width = b.turnLimit + 1;
    const leads = bySide(() => new Float64Array((a.turnLimit + 1) * width));
    leads.a.fill(1, 0, width);
    leads.b.fill(1, 0, width);
    for (let cell = width; cell < leads.a.length; cell++) {
      if (cell % width === 0) continue;
      const afterA = cell - width;
      const afterB = cell - 1;
      leads.a[cell] =
        a.stunChance * (leads.a[afterA] ?? 0) + (1 - a.stunChance) * (leads.b[afterA] ?? 0);
      leads.b[cell] =
        b.stunChance * (leads.b[afterB] ?? 0) + (1 - b.stunChance) * (leads.a[afterB] ?? 0);
    }
    this.#offenses = offenses;
    this.#width = width;
    this.#leads = leads;
  }

  /** The chance that side A wins. */
  oddsAt({ hitPoints, mover, struck = 0 }: Position): Chance {
    if (hitPoints.a === 0 || hitPoints.b === 0) {
      return { value: hitPoints.b === 0 ? 1 : 0, certain: true };
    }
    const needs = bySide((side) =>
      this.#offenses[side].turnsToDestroy(hitPoints[otherSide(side)], side === mover ? struck : 0),
    );
    const movers: Side[] = mover === null ? ['a', 'b'] : [mover];
    const canWin = bySide((side) => movers.some((first) => this.#canWin(side, first, needs)));
    if (!canWin.a || !canWin.b) return { value: canWin.a ? 1 : 0, certain: true };
    const total = sum(movers.map((first) => this.#chanceOfA(first, needs)));
    return { value: Math.min(1, total / movers.length), certain: false };
  }

  #chanceOfA(mover: Side, needs: Sides<TurnsNeeded>): number {
    const leads = this.#leads[mover];
    let total = 0;
    for (const a of needs.a.chances) {
      for (const b of needs.b.chances) {
        total += a.chance * b.chance * (leads[a.turns * this.#width + b.turns] ?? 0);
      }
    }
    return total;
  }

  /** With all the luck: its best blows and every stun, against the other's worst and none. */
  #canWin(side: Side, mover: Side, needs: Sides<TurnsNeeded>): boolean {
    const turnsAllowed = needs[otherSide(side)].most - (mover === side ? 0 : 1);
    const turnsWanted = this.#offenses[side].stunChance > 0 ? 1 : needs[side].fewest;
    return turnsWanted <= turnsAllowed;
  }
}
