import { DICE, type Kind } from '../../../../core/games/duel/rules.ts';
import { bySide, type Sides } from '../../../../core/shared/sides.ts';
import { ignoreCancel, useSolver } from './solver.ts';
import type { DiceTasks } from './worker.ts';

/**
 * The answer to a question that changes, or undefined while it is being worked out. Questions that
 * are replaced while the worker is busy are never asked, so that none piles up behind another.
 */
export class Answer<Name extends keyof DiceTasks> {
  #answered = $state.raw<{ input: unknown; output: ReturnType<DiceTasks[Name]> }>();
  #asked = $state.raw<unknown>();
  #busy = $state(false);
  readonly #question: () => unknown;
  readonly #input = $derived.by(() => this.#question());

  constructor(name: Name, question: () => Parameters<DiceTasks[Name]>[0] | undefined) {
    this.#question = question;
    const solver = useSolver();
    $effect(() => {
      const input = this.#input as ReturnType<typeof question>;
      if (this.#busy || input === undefined || input === this.#asked) return;
      this.#busy = true;
      this.#asked = input;
      void solver
        .ask(name, input)
        .then((output) => (this.#answered = { input, output }), ignoreCancel)
        .finally(() => (this.#busy = false));
    });
  }

  get value(): ReturnType<DiceTasks[Name]> | undefined {
    return this.#answered?.input === this.#input ? this.latest : undefined;
  }

  /** Perhaps to an earlier question. */
  get latest(): ReturnType<DiceTasks[Name]> | undefined {
    return this.#answered?.output;
  }
}

/** Side A's chance between two fresh creatures. Asking also solves the fight that is about to begin. */
export function openingOdds(creatures: () => Sides<{ readonly kind: Kind }>): Answer<'odds'> {
  return new Answer('odds', () => ({
    kinds: bySide((side) => creatures()[side].kind),
    hitPoints: DICE.hitPoints,
  }));
}
