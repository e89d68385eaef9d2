import { itemAt, range } from '../../../shared/lists.ts';
import { damagesIn, firstBlowChance } from '../blows.ts';
import { fightOut, monsterTurn, turnAway, type Bout, type Fighter } from '../exchange.ts';
import { LAIR_IDS, type Lair, type LairId } from '../tables.ts';
import type { Grid } from './grid.ts';

/** Where each course of one fight leaves the player, by the health that it began with. */
interface Courses {
  readonly away: Int32Array;
  /** After the monster has struck first. */
  readonly opened: Int32Array;
  readonly openedRobbed: Int32Array;
  /** After striking until one of the two is dead. */
  readonly fought: Int32Array;
  readonly foughtRobbed: Int32Array;
}

export interface VisitChances {
  /** On arriving, before the group is drawn. */
  readonly arriving: Float64Array;
  /** By the number of monsters still waiting: just after a kill, before its spoils. */
  readonly afterKill: readonly Float64Array[];
}

/** The chance to win the run from inside one lair, given the chances on the map afterwards. */
export class LairChances {
  readonly #grid: Grid;
  readonly #lair: Lair;
  readonly #index: number;
  /** By loadout, then by the number of monsters waiting, then for each damage. */
  readonly #courses: readonly (readonly (readonly Courses[])[])[];

  constructor(grid: Grid, id: LairId, lair: Lair) {
    this.#grid = grid;
    this.#lair = lair;
    this.#index = LAIR_IDS.indexOf(id);
    this.#courses = grid.fighters.map((fighter) => {
      const known = new Map<number, Courses>();
      return range(lair.largestGroup).map((waiting) =>
        damagesIn(lair, waiting).map((damage) => {
          const courses = known.get(damage) ?? coursesOf(fighter, id, lair.health, damage);
          known.set(damage, courses);
          return courses;
        }),
      );
    });
  }

  solve(left: Float64Array, cleared: Float64Array): VisitChances {
    const { smallestGroup, largestGroup } = this.#lair;
    const arriving = this.#grid.newTable();
    const afterKill: Float64Array[] = [];
    let next = cleared;
    for (let waiting = 0; waiting < largestGroup; waiting++) {
      afterKill.push(this.#withSpoils(next));
      next = this.#beforeMonster(waiting, left, itemAt(afterKill, waiting));
      if (waiting + 1 < smallestGroup) continue;
      const share = 1 / (largestGroup - smallestGroup + 1);
      for (let at = 0; at < next.length; at++)
        arriving[at] = cell(arriving, at) + share * cell(next, at);
    }
    return { arriving, afterKill };
  }

  #withSpoils(next: Float64Array): Float64Array {
    const { rows, width } = this.#grid;
    const table = this.#grid.newTable();
    for (const row of rows) {
      for (const { start, chance } of itemAt(row.spoils, this.#index)) {
        for (let health = 1; health < width; health++) {
          const at = row.start + health;
          table[at] = cell(table, at) + chance * cell(next, start + health);
        }
      }
    }
    return table;
  }

  #beforeMonster(waiting: number, left: Float64Array, afterKill: Float64Array): Float64Array {
    const { rows, width } = this.#grid;
    const first = firstBlowChance(this.#lair) / 100;
    const share = 1 / this.#lair.damages.length;
    const table = this.#grid.newTable();
    // A loadout's row with no money comes first, so it is ready for the rows that a thief sends there.
    const onTurn = this.#lair.damages.map(() => this.#grid.newTable());
    for (const { start, robbed, loadout } of rows) {
      itemAt(itemAt(this.#courses, loadout), waiting).forEach((courses, index) => {
        const { away, opened, openedRobbed, fought, foughtRobbed } = courses;
        const turn = itemAt(onTurn, index);
        for (let health = 1; health < width; health++) {
          const leaving = cell(left, start + (away[health] ?? 0));
          const killing = cell(
            afterKill,
            (foughtRobbed[health] ? robbed : start) + (fought[health] ?? 0),
          );
          // No chance is left once the coin has fallen, so whoever would flee at all flees at once.
          const best = killing > leaving ? killing : leaving;
          turn[start + health] = best;
          const second = cell(
            turn,
            (openedRobbed[health] ? robbed : start) + (opened[health] ?? 0),
          );
          const fighting = first * best + (1 - first) * second;
          table[start + health] =
            cell(table, start + health) + share * (fighting > leaving ? fighting : leaving);
        }
      });
    }
    return table;
  }
}

/** Plays the fight by the engine's own rules, with one coin in hand to see whether it is stolen. */
function coursesOf(
  fighter: Fighter,
  lair: LairId,
  monsterHealth: number,
  monsterDamage: number,
): Courses {
  const visit = { lair, group: 1, killed: 0, monsterHealth, monsterDamage, engaged: true };
  const { character, world, weapon, armor } = fighter;
  const bouts = range(character.health + 1).map((health): Bout => ({
    character,
    world,
    weapon,
    armor,
    health,
    money: 1,
    visit,
  }));
  const opened = bouts.map((bout) => monsterTurn(bout));
  const fought = bouts.map(fightOut);
  return {
    away: Int32Array.from(bouts, (bout) => turnAway(bout).health),
    opened: Int32Array.from(opened, ({ health }) => health),
    openedRobbed: Int32Array.from(opened, ({ money }) => 1 - money),
    fought: Int32Array.from(fought, ({ health }) => health),
    foughtRobbed: Int32Array.from(fought, ({ money }) => 1 - money),
  };
}

/** Reads a cell that is known to exist. The hot loops call their own copy, which a test runner can inline too. */
function cell(table: Float64Array, index: number): number {
  return table[index] ?? NaN;
}
