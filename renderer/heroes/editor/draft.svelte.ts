import type { Hero } from '../../../core/battle/hero.ts';
import { nameTaken, type RosterEdit } from '../../../core/roster/edit.ts';
import {
  checkHero,
  FIELDS,
  fieldsOf,
  sameHero,
  type Field,
  type FieldMessages,
  type HeroFields,
} from '../../../core/roster/fields.ts';
import type { Problem } from '../../../core/roster/roster.ts';
import { nameKey } from '../../../core/shared/names.ts';
import { roster } from '../roster.svelte.ts';

/** What the editor is open on. */
export type Subject =
  | { readonly kind: 'new' }
  | { readonly kind: 'hero'; readonly hero: Hero }
  | { readonly kind: 'problem'; readonly problem: Problem };

/** A middling hero, which also stands in on the card for whatever cannot be read yet. */
const RECRUIT: Hero = {
  name: 'New hero',
  element: 'Wood',
  health: 500,
  attack: 45,
  defense: 3,
  speed: 30,
};
const NEW: Subject = { kind: 'new' };

function fieldsFor(subject: Subject): HeroFields {
  if (subject.kind === 'hero') return fieldsOf(subject.hero);
  const written = subject.kind === 'problem' ? subject.problem.fields : null;
  return written ?? { ...fieldsOf(RECRUIT), name: '' };
}

function byName(heroes: readonly Hero[]): ReadonlyMap<string, Hero> {
  return new Map(heroes.map((hero) => [nameKey(hero.name), hero]));
}

/** A hero as it is being typed, checked against the list as that changes underneath. */
export class Draft {
  fields = $state.raw(fieldsFor(NEW));
  /** A gallery id, once the player has chosen one. */
  figure = $state<string>();
  /** The subject as the player last saw it. */
  #seen = $state.raw<Subject>(NEW);

  readonly #heroes = $derived(byName(roster.heroes));
  readonly #checked = $derived(checkHero(this.fields));

  constructor(subject: Subject) {
    this.#seen = subject;
    this.fields = fieldsFor(subject);
  }

  /** The subject as the file has it now; new if it is gone. */
  get present(): Subject {
    const seen = this.#seen;
    if (seen.kind === 'new') return seen;
    if (seen.kind === 'hero') {
      const hero = this.#heroes.get(nameKey(seen.hero.name));
      return hero ? { kind: 'hero', hero } : NEW;
    }
    const alike = roster.state.problems.filter(({ text }) => text === seen.problem.text);
    const problem = alike.find(({ line }) => line === seen.problem.line) ?? alike[0];
    return problem ? { kind: 'problem', problem } : NEW;
  }

  /** Another program has changed the subject, and the player has not yet said what to keep. */
  get inConflict(): boolean {
    const [seen, present] = [this.#seen, this.present];
    if (seen.kind === 'hero' && present.kind === 'hero') return !sameHero(seen.hero, present.hero);
    return seen.kind !== present.kind;
  }

  get isChanged(): boolean {
    const original = fieldsFor(this.#seen);
    return (
      this.figure !== undefined || FIELDS.some((field) => this.fields[field] !== original[field])
    );
  }

  get errors(): FieldMessages {
    const { values, errors } = this.#checked;
    const holder = values.name === undefined ? undefined : this.#heroes.get(nameKey(values.name));
    const { present } = this;
    const isOwn = present.kind === 'hero' && present.hero === holder;
    return holder && !isOwn ? { ...errors, name: nameTaken(holder.name) } : errors;
  }

  get notices(): FieldMessages {
    return this.#checked.notices;
  }

  get values(): Partial<Hero> {
    return this.#checked.values;
  }

  get preview(): Hero {
    return { ...RECRUIT, ...this.#checked.values };
  }

  /** Null until it can be saved. */
  get hero(): Hero | null {
    return this.errors.name || this.inConflict ? null : this.#checked.hero;
  }

  type(field: Field, text: string): void {
    this.fields = { ...this.fields, [field]: text };
  }

  keepMine(): void {
    this.#seen = this.present;
  }

  takeTheirs(): void {
    this.#seen = this.present;
    this.fields = fieldsFor(this.#seen);
  }

  editFor(hero: Hero): { edit: RosterEdit; summary: string } {
    const { present } = this;
    if (present.kind === 'new')
      return { edit: { kind: 'add', hero }, summary: `Added ${hero.name}.` };
    if (present.kind === 'problem') {
      const { line } = present.problem;
      return { edit: { kind: 'mend', line, hero }, summary: `Mended line ${line}: ${hero.name}.` };
    }
    const changes = [{ before: present.hero, after: hero }];
    return { edit: { kind: 'change', changes }, summary: `Changed ${hero.name}.` };
  }
}
