import * as v from 'valibot';
import { ELEMENTS, type Element } from '../../../../core/battle/elements.ts';
import {
  bySlot,
  TEAM_SIZE,
  type Hero,
  type Slot,
  type Team,
} from '../../../../core/battle/hero.ts';
import { MINUTES, type Minutes } from '../../../../core/battle/match.ts';
import { randomTeam } from '../../../../core/battle/team.ts';
import { rosterIdSchema, type RosterId } from '../../../../core/roster/shelf.ts';
import { createRandom } from '../../../../core/shared/random.ts';
import { bySide, otherSide, type Side, type Sides } from '../../../../core/shared/sides.ts';
import { shelf } from '../../../heroes/shelf.svelte.ts';
import { Remembered } from '../../../shell/remembered.svelte.ts';
import { choices as menu } from '../menu/choices.svelte.ts';
import { namedTeam } from './named-team.ts';

const labSchema = v.object({
  roster: rosterIdSchema,
  minutes: v.picklist(MINUTES),
  environment: v.picklist(ELEMENTS),
  teams: v.object({ a: v.array(v.string()), b: v.array(v.string()) }),
});

/** What the Lab is set to. Its teams are kept by name, and so follow edits to the list. */
export class Experiment {
  // The Lab first starts as the menu is set, and leaves the menu as it is.
  readonly #lab = new Remembered('lab', labSchema, {
    roster: menu.roster,
    minutes: menu.minutes,
    environment: 'Wood',
    teams: { a: [], b: [] },
  });

  // Derived apart, so that a change of environment does not make the teams anew.
  readonly #names = $derived(this.#lab.choices.teams);
  readonly #roster = $derived(shelf.get(this.#lab.choices.roster));
  readonly heroes = $derived(this.#roster.heroes);

  /** Only for a list of at least three heroes. */
  readonly teams: Sides<Team> = $derived(
    bySide((side) => namedTeam(this.heroes, this.#names[side], side === 'a' ? 0 : TEAM_SIZE)),
  );

  get roster(): RosterId {
    return this.#roster.id;
  }

  set roster(roster: RosterId) {
    this.#lab.change({ roster });
  }

  get minutes(): Minutes {
    return this.#lab.choices.minutes;
  }

  set minutes(minutes: Minutes) {
    this.#lab.change({ minutes });
  }

  get environment(): Element {
    return this.#lab.choices.environment;
  }

  set environment(environment: Element) {
    this.#lab.change({ environment });
  }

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
    this.#set(bySide(() => randomTeam(this.heroes, random)));
  }

  #set(teams: Sides<Team>): void {
    this.#lab.change({ teams: bySide((side) => teams[side].map(({ name }) => name)) });
  }
}
