import type { Hero } from '../../../core/battle/hero.ts';
import type { DecimalMark } from '../../../core/roster/decimals.ts';
import type { RosterEdit } from '../../../core/roster/edit.ts';
import {
  checkTypedHero,
  FIELDS,
  fieldsOf,
  sameHero,
  type Cause,
  type Field,
  type HeroFields,
} from '../../../core/roster/fields.ts';
import { isProblem, type Problem, type Roster } from '../../../core/roster/roster.ts';
import { nameKey } from '../../../core/shared/names.ts';
import { formatNumber } from '../../ui/format.ts';
import { say, t } from '../../ui/text.ts';
import type { Summary } from '../roster.svelte.ts';

/** What the editor is open on. */
export type Subject =
  | { readonly kind: 'new' }
  | { readonly kind: 'hero'; readonly hero: Hero }
  | { readonly kind: 'problem'; readonly problem: Problem };

/** What saving the editor does. */
export interface Saving {
  readonly hero: Hero;
  readonly edit: RosterEdit;
  readonly summary: Summary;
}

type FieldMessages = Partial<Record<Field, string>>;

/** A middling hero, which also stands in on the card for whatever cannot be read yet. */
const RECRUIT: Hero = {
  name: '',
  element: 'Wood',
  health: 500,
  attack: 45,
  defense: 3,
  speed: 30,
};
const NEW: Subject = { kind: 'new' };

function fieldsFor(subject: Subject): HeroFields {
  if (subject.kind === 'hero') return fieldsOf(subject.hero, decimalMark());
  const written = subject.kind === 'problem' ? subject.problem.fields : null;
  return written ?? fieldsOf(RECRUIT, '.');
}

function wordsByField(causes: Partial<Record<Field, Cause>>): FieldMessages {
  return Object.fromEntries(Object.entries(causes).map(([field, cause]) => [field, say(cause())]));
}

function decimalMark(): DecimalMark {
  return formatNumber(0.5).includes(',') ? ',' : '.';
}

function restOf(subject: Subject): string | undefined {
  return subject.kind === 'problem' ? subject.problem.rest : undefined;
}

function byName(heroes: readonly Hero[]): ReadonlyMap<string, Hero> {
  return new Map(heroes.map((hero) => [nameKey(hero.name), hero]));
}

/** A hero as it is being typed, checked against the list as that changes underneath. */
export class Draft {
  fields = $state.raw(fieldsFor(NEW));
  /** What a line that does not fit its columns holds beside the fields. */
  rest = $state<string>();
  /** A gallery id, once the player has chosen one. */
  figure = $state<string>();
  /** The subject as the player last saw it. */
  #seen = $state.raw<Subject>(NEW);

  readonly #heroes = $derived.by(() => byName(this.list().heroes));
  readonly #checked = $derived(checkTypedHero(this.fields, decimalMark()));

  constructor(
    subject: Subject,
    private readonly list: () => Roster,
  ) {
    this.#seen = subject;
    this.fields = fieldsFor(subject);
    this.rest = restOf(subject);
  }

  /** The subject as the file has it now; new if it is gone. */
  get present(): Subject {
    const seen = this.#seen;
    if (seen.kind === 'new') return seen;
    if (seen.kind === 'hero') {
      const hero = this.#heroes.get(nameKey(seen.hero.name));
      return hero ? { kind: 'hero', hero } : NEW;
    }
    const { problems, notices } = this.list();
    const alike = [...problems, ...notices.filter(isProblem)].filter(
      ({ text }) => text === seen.problem.text,
    );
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
      this.figure !== undefined ||
      this.rest !== restOf(this.#seen) ||
      FIELDS.some((field) => this.fields[field] !== original[field])
    );
  }

  get errors(): FieldMessages {
    const { values } = this.#checked;
    const errors = wordsByField(this.#checked.errors);
    const holder = values.name === undefined ? undefined : this.#heroes.get(nameKey(values.name));
    const { present } = this;
    const isOwn = present.kind === 'hero' && present.hero === holder;
    return holder && !isOwn
      ? { ...errors, name: t('failure.name-taken.hero', { name: holder.name }) }
      : errors;
  }

  get notices(): FieldMessages {
    return wordsByField(this.#checked.notices);
  }

  get values(): Partial<Hero> {
    return this.#checked.values;
  }

  get preview(): Hero {
    return { ...RECRUIT, name: t('heroes.editor.recruit'), ...this.#checked.values };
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

  savingOf(hero: Hero): Saving {
    const { present, rest } = this;
    const { name } = hero;
    if (present.kind === 'new') {
      return { hero, edit: { kind: 'add', hero }, summary: () => t('heroes.done.added', { name }) };
    }
    if (present.kind === 'problem') {
      const { line } = present.problem;
      const summary: Summary = () => t('heroes.done.mended', { line, name });
      return { hero, edit: { kind: 'mend', line, hero, rest }, summary };
    }
    const edit = { kind: 'change', changes: [{ before: present.hero, after: hero }] } as const;
    return { hero, edit, summary: () => t('heroes.done.changed', { name }) };
  }
}
