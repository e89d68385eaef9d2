import { untrack } from 'svelte';
import { fightsOf } from '../../../../core/games/duel/dice/fights.ts';
import type { Challenge, Level } from '../../../../core/games/duel/dice/game.ts';
import {
  DICE_DUEL,
  levelOf,
  type DiceChoices,
  type DiceShape,
} from '../../../../core/games/duel/dice/run.ts';
import { bestsOf } from '../../../../core/runs/bests.ts';
import type { Failure } from '../../../../core/shared/result.ts';
import { LiveRun } from '../../../runs/live-run.svelte.ts';
import { Lobby } from '../../../runs/lobby.svelte.ts';
import { CONTINUE } from '../../../shell/game-entry.ts';
import { playSound } from '../../../ui/sound/sound.ts';

/** One visit to the Dice Duel: the player's game, and which of its screens is up. */
export class DiceVisit {
  view = $state<'setup' | 'new' | 'fight' | 'after' | 'replay' | 'review'>('setup');
  live = $state.raw<LiveRun<DiceShape>>();
  /** Whether a saved game has been looked for. */
  opened = $state(false);
  readonly #lobby = new Lobby(DICE_DUEL);
  #bestBefore = $state(Infinity);

  // A hint changes the run but not its steps, and must not lay the dice out afresh.
  readonly #steps = $derived(this.live?.steps);
  /** The game's latest. */
  readonly fight = $derived.by(() => {
    const run = this.#steps && untrack(() => this.live?.run);
    return run && fightsOf(run.setup, run.actions).at(-1);
  });
  /** Against this game's NPC. */
  readonly best = $derived.by(() => {
    const level = this.live && levelOf(this.live.run.setup);
    return level && this.bestAgainst(level);
  });
  /** Whether the fight just played raised it. */
  readonly newBest = $derived((this.best ?? 0) > this.#bestBefore);

  get refusal(): Failure | undefined {
    return this.#lobby.refusal;
  }

  /** A streak that is still running counts too. */
  bestAgainst(level: Level): number {
    const running = this.live ? bestsOf(DICE_DUEL, [this.live.listed]) : [];
    const bests = [...(this.#lobby.standing?.bests ?? []), ...running];
    return Math.max(0, ...bests.map(({ category, points }) => (category === level ? points : 0)));
  }

  async open(start: string | undefined): Promise<void> {
    const saved = await this.#lobby.resume(start ?? CONTINUE);
    this.opened = true;
    if (!saved) return;
    this.live = new LiveRun(DICE_DUEL, saved);
    if (start !== undefined) this.resume();
  }

  resume(): void {
    if (this.live?.state.winner === null) this.#play();
    else this.view = 'after';
  }

  async start(choices: DiceChoices): Promise<void> {
    const begun = await this.#lobby.start({ typed: '' }, choices);
    if (!begun) return;
    this.live = new LiveRun(DICE_DUEL, begun);
    this.#play();
  }

  async stayOn(challenge: Challenge): Promise<void> {
    if (await this.live?.act(challenge)) playSound('lock');
    // Even if it was refused: a file may have arrived in which the next fight has begun.
    this.resume();
  }

  /** Ends the showing of a fight, which lets its result count toward the best. */
  async leaveFight(view: 'setup' | 'after'): Promise<void> {
    await this.live?.reveal();
    await this.#lobby.refresh();
    this.view = view;
  }

  #play(): void {
    this.#bestBefore = this.best ?? Infinity;
    this.view = 'fight';
  }
}
