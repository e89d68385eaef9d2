import type { Entrant } from '../../../core/games/duel/creatures/summon.ts';
import { DUEL, type DuelShape } from '../../../core/games/duel/run.ts';
import type { DuelSettings } from '../../../core/games/duel/settings.ts';
import { LiveRun } from '../../runs/live-run.svelte.ts';
import { Lobby } from '../../runs/lobby.svelte.ts';
import { CONTINUE } from '../../shell/game-entry.ts';
import { playSound } from '../../ui/sound/sound.ts';

/** One visit to the Duel: the player's latest game, and which of its screens is up. */
export class DuelVisit {
  view = $state<'setup' | 'new' | 'fight' | 'stay-on' | 'replay'>('setup');
  live = $state.raw<LiveRun<DuelShape>>();
  /** Whether the saved game has been looked for. */
  opened = $state(false);
  readonly #lobby = new Lobby(DUEL);
  #bestBefore = $state(Infinity);

  readonly fights = $derived(this.live?.steps.flatMap(({ fight }) => fight ?? []) ?? []);
  readonly best = $derived(this.#lobby.standing?.bests[0]?.points ?? 0);
  /** Whether the fight just watched raised the best streak. */
  readonly newBest = $derived(this.best > this.#bestBefore);

  async open(start: string | undefined): Promise<void> {
    const latest = await this.#lobby.resume(CONTINUE);
    this.opened = true;
    if (!latest || this.live) return;
    this.live = new LiveRun(DUEL, latest);
    if (start !== undefined) this.view = 'stay-on';
  }

  async start(settings: DuelSettings, first: Entrant, action: Entrant): Promise<void> {
    const opening = { action, unseen: true };
    const begun = await this.#lobby.start({ typed: '' }, { settings, first }, opening);
    if (!begun) return;
    this.live = new LiveRun(DUEL, begun);
    this.#watch();
  }

  async stayOn(opponent: Entrant): Promise<void> {
    if (!(await this.live?.act(opponent, { unseen: true }))) return;
    playSound('lock');
    this.#watch();
  }

  /** Ends the watching of a fight, which lets it count toward the best and show in History. */
  async finish(view: 'setup' | 'stay-on'): Promise<void> {
    await this.live?.reveal();
    await this.#lobby.refresh();
    this.view = view;
  }

  #watch(): void {
    this.#bestBefore = this.best;
    this.view = 'fight';
  }
}
