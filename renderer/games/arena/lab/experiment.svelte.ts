import type { Element } from '../../../../core/battle/elements.ts';
import {
  bySlot,
  TEAM_SIZE,
  type Hero,
  type Slot,
  type Team,
} from '../../../../core/battle/hero.ts';
import { randomTeam, toTeam } from '../../../../core/battle/team.ts';
import { itemAt } from '../../../../core/shared/lists.ts';
import { createRandom } from '../../../../core/shared/random.ts';
import { bySide, otherSide, type Side, type Sides } from '../../../../core/shared/sides.ts';

/** The Lab's two teams. They are kept by name, and so follow edits to the list. */
export class Experiment {
  environment = $state<Element>('Wood');
  #names = $state.raw<Sides<readonly string[]>>({ a: [], b: [] });

  /** The list has at least three heroes. */
  constructor(private readonly heroes: () => readonly Hero[]) {}

  /** A team that the list no longer holds gives way to its first three, or to the three after. */
  readonly teams: Sides<Team> = $derived(
    bySide((side) => {
      const heroes = this.heroes();
      const named = toTeam(
        this.#names[side].flatMap((name) => heroes.filter((hero) => hero.name === name)),
      );
      if (named.ok) return named.value;
      return bySlot((slot) =>
        itemAt(heroes, (slot + (side === 'a' ? 0 : TEAM_SIZE)) % heroes.length),
      );
    }),
  );

  /** A hero that is in the team already trades places with the one it replaces. */
  field(side: Side, slot: Slot, hero: Hero): void {
    const { teams } = this;
    const replaced = teams[side][slot];
    const team = bySlot((at) => {
      if (at === slot) return hero;
      return teams[side][at] === hero ? replaced : teams[side][at];
    });
    this.#set({ ...teams, [side]: team });
  }

  swapSides(): void {
    this.#set(bySide((side) => this.teams[otherSide(side)]));
  }

  shuffle(): void {
    const random = createRandom(crypto.randomUUID(), 'lab');
    this.#set(bySide(() => randomTeam(this.heroes(), random)));
  }

  #set(teams: Sides<Team>): void {
    this.#names = bySide((side) => teams[side].map(({ name }) => name));
  }
}
