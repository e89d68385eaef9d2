import type { Entrant } from '../../core/games/duel/creatures/summon.ts';
import {
  gatherDuels,
  nextFight,
  storedFightSchema,
  type DuelRecord,
  type StoredFight,
} from '../../core/games/duel/record.ts';
import { summarizeDuel, type DuelSummary } from '../../core/games/duel/summary.ts';
import type { Moment } from '../../core/shared/time.ts';
import type { DataFolder } from './data-folder.ts';
import { GameLog } from './games.ts';

/** The Duel's games. A fight is saved before it is shown, and listed once it has been. */
export class Duels {
  readonly #log: GameLog<StoredFight>;
  /** By seed, so that a game is played again only when it has grown. */
  readonly #summaries = new Map<string, DuelSummary>();
  #watched: StoredFight | undefined;

  constructor(folder: DataFolder) {
    this.#log = new GameLog(folder, 'duel', storedFightSchema);
  }

  /** Adds a fight to a game, which may have none yet, and keeps it out of `list` until `reveal`. */
  fight(game: Omit<DuelRecord, 'time'>, opponent: Entrant, time: Moment): DuelRecord {
    this.#watched = nextFight(game, opponent, time);
    this.#log.append(this.#watched);
    return { ...game, time, opponents: [...game.opponents, opponent] };
  }

  /** Gives whether there was a fight to reveal. */
  reveal(): boolean {
    const hidden = this.#watched !== undefined;
    this.#watched = undefined;
    return hidden;
  }

  /** Oldest first. */
  list(): DuelSummary[] {
    const watched = this.#watched;
    const seen = this.#log
      .list()
      .filter(({ seed, number }) => seed !== watched?.seed || number !== watched.number);
    return gatherDuels(seen).map((record) => this.#summarize(record));
  }

  #summarize(record: DuelRecord): DuelSummary {
    const known = this.#summaries.get(record.seed);
    if (known?.record.opponents.length === record.opponents.length) return known;
    const summary = summarizeDuel(record);
    this.#summaries.set(record.seed, summary);
    return summary;
  }
}

export function openDuels(folder: DataFolder): Duels {
  return new Duels(folder);
}
