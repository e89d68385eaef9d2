import { itemAt } from '../../../shared/lists.ts';
import { ELEMENTS } from '../../../battle/elements.ts';
import { bySlot, TEAM_SIZE, type Hero, type Team, type Trio } from '../../../battle/hero.ts';
import { toUnits } from '../../../battle/units.ts';
import { pairLead, profileOf, timeToKill, type Profile } from '../../../battle/closed-form.ts';
import { BOND_COUNT, bondOf } from '../../../battle/scales.ts';

/** A team, as its heroes' places in a table's list. */
export type Lineup = Trio<number>;

/** Teams packed for speed: three fighters each, where a fighter is a hero with its bond. */
export type TeamList = Int32Array;

/** A table counts wins less losses over the environments: a score times this. */
export const POINTS_PER_SCORE = ELEMENTS.length;

/** For each environment, a pair's length and its lead. */
const CELLS_PER_FIGHTER = 2 * ELEMENTS.length;

export function teamCount(teams: TeamList): number {
  return teams.length / TEAM_SIZE;
}

/** The hero of the fighter at one place in a list. */
export function heroAt(teams: TeamList, at: number): number {
  return Math.floor((teams[at] ?? 0) / BOND_COUNT);
}

export function lineupAt(teams: TeamList, index: number): Lineup {
  return bySlot((slot) => heroAt(teams, index * TEAM_SIZE + slot));
}

/**
 * How each pair of fighters ends, so that a match is three look-ups. An enemy's row is filled when
 * it is first met, which keeps a table of hundreds of heroes small.
 */
export class PairTable {
  readonly #heroes: readonly Hero[];
  readonly #profiles: readonly Profile[];
  readonly #elements: Uint8Array;
  readonly #limit: number;
  readonly #rows: (Float64Array | undefined)[];

  constructor(heroes: readonly Hero[], limit: number) {
    this.#heroes = heroes;
    this.#profiles = heroes.map(profileOf);
    this.#elements = Uint8Array.from(this.#profiles, ({ element }) => element);
    this.#limit = toUnits(limit);
    this.#rows = Array.from({ length: heroes.length * BOND_COUNT }, () => undefined);
  }

  teamOf(lineup: Lineup): Team {
    return bySlot((slot) => itemAt(this.#heroes, lineup[slot]));
  }

  pack(lineups: readonly Lineup[]): TeamList {
    const teams = new Int32Array(lineups.length * TEAM_SIZE);
    lineups.forEach(([first, second, third], index) => {
      this.#write(teams, index, first, second, third);
    });
    return teams;
  }

  /** Every team of the first `pool` heroes that one of `leaders` opens. */
  packLedBy(leaders: readonly number[], pool: number): TeamList {
    const teams = new Int32Array(leaders.length * (pool - 1) * (pool - 2) * TEAM_SIZE);
    let index = 0;
    for (const first of leaders) {
      for (let second = 0; second < pool; second++) {
        for (let third = 0; third < pool; third++) {
          if (first === second || first === third || second === third) continue;
          this.#write(teams, index++, first, second, third);
        }
      }
    }
    return teams;
  }

  /** Writes each team's points against one team of `enemies` into `points`. */
  play(teams: TeamList, enemies: TeamList, enemy: number, points: Int8Array): void {
    const firsts = this.#rowOf(enemies[enemy * TEAM_SIZE] ?? 0);
    const seconds = this.#rowOf(enemies[enemy * TEAM_SIZE + 1] ?? 0);
    const thirds = this.#rowOf(enemies[enemy * TEAM_SIZE + 2] ?? 0);
    const limit = this.#limit;
    for (let team = 0, at = 0; at < teams.length; team++) {
      const first = (teams[at++] ?? 0) * CELLS_PER_FIGHTER;
      const second = (teams[at++] ?? 0) * CELLS_PER_FIGHTER;
      const third = (teams[at++] ?? 0) * CELLS_PER_FIGHTER;
      let total = 0;
      for (let cell = 0; cell < CELLS_PER_FIGHTER; cell += 2) {
        const secondEnds = (firsts[first + cell] ?? 0) + (seconds[second + cell] ?? 0);
        const thirdEnds = secondEnds + (thirds[third + cell] ?? 0);
        // Arithmetic in place of branches, which a processor cannot predict here.
        const lead =
          (firsts[first + cell + 1] ?? 0) +
          (seconds[second + cell + 1] ?? 0) * Number(secondEnds <= limit) +
          (thirds[third + cell + 1] ?? 0) * Number(thirdEnds <= limit);
        total += Number(lead > 0) - Number(lead < 0);
      }
      points[team] = total;
    }
  }

  #write(teams: TeamList, index: number, first: number, second: number, third: number): void {
    const one = this.#elements[first] ?? 0;
    const two = this.#elements[second] ?? 0;
    const three = this.#elements[third] ?? 0;
    teams[index * TEAM_SIZE] = first * BOND_COUNT + bondOf(one, two, three);
    teams[index * TEAM_SIZE + 1] = second * BOND_COUNT + bondOf(two, one, three);
    teams[index * TEAM_SIZE + 2] = third * BOND_COUNT + bondOf(three, one, two);
  }

  #rowOf(enemy: number): Float64Array {
    return (this.#rows[enemy] ??= this.#fillRow(enemy));
  }

  #fillRow(fighter: number): Float64Array {
    const enemy = itemAt(this.#profiles, Math.floor(fighter / BOND_COUNT));
    const enemyBond = fighter % BOND_COUNT;
    const row = new Float64Array(this.#rows.length * CELLS_PER_FIGHTER);
    let cell = 0;
    for (const hero of this.#profiles) {
      for (let bond = 0; bond < BOND_COUNT; bond++) {
        for (let environment = 0; environment < ELEMENTS.length; environment++) {
          const ownTime = timeToKill(hero, bond, enemy, enemyBond, environment);
          const enemyTime = timeToKill(enemy, enemyBond, hero, bond, environment);
          const length = Math.min(ownTime, enemyTime);
          row[cell++] = length;
          row[cell++] = length <= this.#limit ? pairLead(ownTime, enemyTime) : 0;
        }
      }
    }
    return row;
  }
}
