import * as v from 'valibot';
import type { Entrant } from '../../../../core/games/duel/creatures/summon.ts';
import { offerName } from '../../../../core/games/duel/offered-names.ts';
import { KINDS, type Kind } from '../../../../core/games/duel/rules.ts';
import { parseTypedName } from '../../../../core/shared/names.ts';
import type { Sides } from '../../../../core/shared/sides.ts';
import { Remembered } from '../../../shell/remembered.svelte.ts';
import { playSound } from '../../../ui/sound/sound.ts';
import { say } from '../../../ui/text.ts';

/** A creature while it is being picked. Its name follows its kind until the player types one. */
export class Draft {
  kind = $state<Kind>('wizard');
  name = $state('');
  readonly #taken: () => readonly string[];
  readonly #parsed = $derived(parseTypedName(this.name));
  readonly #onchoose: ((kind: Kind) => void) | undefined;
  #offered: string[] = [];

  constructor(kind: Kind, taken: () => readonly string[], onchoose?: (kind: Kind) => void) {
    this.kind = kind;
    this.#taken = taken;
    this.#onchoose = onchoose;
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
    this.#onchoose?.(kind);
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
export function draftPair(
  kinds: Sides<Kind>,
  onchoose?: (change: Partial<Sides<Kind>>) => void,
): Sides<Draft> {
  let b: Draft | undefined = undefined;
  const a = new Draft(
    kinds.a,
    () => (b ? [b.name] : []),
    (kind) => onchoose?.({ a: kind }),
  );
  b = new Draft(
    kinds.b,
    () => [a.name],
    (kind) => onchoose?.({ b: kind }),
  );
  return { a, b };
}

const kindsSchema = v.object({ a: v.picklist(KINDS), b: v.picklist(KINDS) });

/** A pair that starts as the kinds that were last chosen for this game. */
export function rememberedPair(game: string, defaults: Sides<Kind>): Sides<Draft> {
  const kinds = new Remembered(`${game}-kinds`, kindsSchema, defaults);
  return draftPair(kinds.choices, (change) => {
    kinds.change(change);
  });
}
