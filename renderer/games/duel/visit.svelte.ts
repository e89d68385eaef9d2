import type { Entrant } from '../../../core/games/duel/creatures/summon.ts';
import { replayDuel, type DuelRecord } from '../../../core/games/duel/record.ts';
import type { DuelSettings } from '../../../core/games/duel/settings.ts';
import { request } from '../../shell/bridge.ts';
import { playSound } from '../../ui/sound/sound.ts';

/** One visit to the Duel: the player's latest game, and which of its screens is up. */
export class DuelVisit {
  view = $state<'setup' | 'fight' | 'stay-on' | 'replay'>('setup');
  record = $state.raw<DuelRecord>();
  best = $state(0);
  /** Whether the fight just watched raised the best streak. */
  newBest = $state(false);
  readonly fights = $derived(this.record ? replayDuel(this.record) : []);
  #waiting = false;

  async open(): Promise<void> {
    const { latest, best } = await request('duel:standing');
    this.record ??= latest?.record;
    this.best = best;
  }

  start(settings: DuelSettings, first: Entrant, opponent: Entrant): Promise<void> {
    return this.#watch(() => request('duel:start', { settings, first, opponent }));
  }

  async stayOn(opponent: Entrant): Promise<void> {
    const seed = this.record?.seed;
    if (seed !== undefined) await this.#watch(() => request('duel:stay-on', { seed, opponent }));
  }

  /** Ends the watching of a fight, which lets it count toward the best and show in History. */
  async finish(view: 'setup' | 'stay-on'): Promise<void> {
    const { best } = await request('duel:standing');
    this.newBest ||= best > this.best;
    this.best = best;
    this.view = view;
  }

  /** A second press while the first is being saved must not play a fight that nobody sees. */
  async #watch(play: () => Promise<DuelRecord>): Promise<void> {
    if (this.#waiting) return;
    this.#waiting = true;
    playSound('lock');
    try {
      this.record = await play();
      this.newBest = false;
      this.view = 'fight';
    } finally {
      this.#waiting = false;
    }
  }
}
