import type { Entrant } from '../../../../core/games/duel/creatures/summon.ts';
import { offerName } from '../../../../core/games/duel/offered-names.ts';
import type { Kind } from '../../../../core/games/duel/rules.ts';
import { parseTypedName } from '../../../../core/shared/names.ts';
import type { Sides } from '../../../../core/shared/sides.ts';
import { playSound } from '../../../ui/sound/sound.ts';
import { say } from '../../../ui/text.ts';

/** A creature while it is being picked. Its name follows its kind until the player types one. */
export class Draft {
  kind = $state<Kind>('wizard');
  name = $state('');
  readonly #taken: () => readonly string[];
  readonly #parsed = $derived(parseTypedName(this.name));
  #offered: string[] = [];

  constructor(kind: Kind, taken: () => readonly string[]) {
    this.kind = kind;
    this.#taken = taken;
    this.offerName();
  }

  get entrant(): Entrant | undefined {
    return this.#parsed.ok ? { name: this.#parsed.value, kind: this.kind } : undefined;
  }

  get problem(): string | undefined {
    return this.#parsed.ok ? undefined : say(this.#parsed.error);
  }

  choose(kind: Kind): void {
    playSound('pick');
    this.kind = kind;
    if (this.name !== '' && this.name !== this.#offered.at(-1)) return;
    this.#offered = [];
    this.offerName();
  }

  rename(name: string): void {
    this.name = name;
  }

  offerName(): void {
    this.name = offerName(this.kind, [...this.#taken(), ...this.#offered]);
    this.#offered.push(this.name);
  }
}

/** Two drafts that are never offered each other's name. */
export function draftPair(first: Kind, second: Kind): Sides<Draft> {
  let b: Draft | undefined = undefined;
  const a = new Draft(first, () => (b ? [b.name] : []));
  b = new Draft(second, () => [a.name]);
  return { a, b };
}
