import * as v from 'valibot';
import { session } from './session.svelte.ts';

/** A screen's choices, which it finds again as they were left, after a restart too. */
export class Remembered<Choices extends object> {
  #choices: Choices;

  /** `defaults` stand in for choices that were never made, or that `schema` no longer takes. */
  constructor(
    private readonly screen: string,
    schema: v.GenericSchema<unknown, Choices>,
    defaults: Choices,
  ) {
    const stored = v.safeParse(schema, session.settings.remembered[screen]);
    this.#choices = $state.raw(stored.success ? stored.output : defaults);
  }

  get choices(): Choices {
    return this.#choices;
  }

  change(part: Partial<Choices>): void {
    this.#choices = { ...this.#choices, ...part };
    const remembered = { ...session.settings.remembered, [this.screen]: this.#choices };
    session.changeSettings({ remembered });
  }
}
