import {
  earnedSince,
  type Achievement,
  type AchievementsByGame,
} from '../../core/progress/achievements.ts';
import { request } from './bridge.ts';
import { entryOf, type AchievementLook } from './game-entry.ts';
import { session } from './session.svelte.ts';

/** An achievement that someone has just earned. */
export interface Award {
  readonly player: string;
  readonly achievement: Achievement;
  readonly look: AchievementLook;
}

function achievementsOf(player: string): Promise<AchievementsByGame> {
  return request('history:achievements', { player });
}

async function awardsBetween(
  player: string,
  before: Promise<AchievementsByGame>,
  now: Promise<AchievementsByGame>,
): Promise<Award[]> {
  const awards: Award[] = [];
  for (const { game, achievement } of earnedSince(await before, await now)) {
    const look = (await entryOf(game).achievements?.())?.default[achievement.id];
    if (look) awards.push({ player, achievement, look });
  }
  return awards;
}

/**
 * Notices what is earned while a game is open, by comparing its players' achievements with what
 * they had. It looks only when told that a result is on screen, and so gives away no fight.
 */
class Awards {
  /** Those still to be announced, the first of which is up. */
  queue = $state.raw<readonly Award[]>([]);
  /** The signed-in player's achievements, as of the latest `check`. */
  own = $state.raw<AchievementsByGame>();
  readonly #known = new Map<string, Promise<AchievementsByGame>>();
  /** The latest result shown. It gets whatever is found, by whichever look came first. */
  #result = $state.raw<{ readonly occasion: string; readonly awards: readonly Award[] }>();

  /** From now on, and until `close`, what these players earn is news. */
  async watch(players: readonly string[]): Promise<void> {
    for (const player of players) {
      if (!this.#known.has(player)) this.#known.set(player, achievementsOf(player));
    }
    await Promise.all(this.#known.values());
  }

  /** Announces what is new. `occasion` names the result that brought it, for `earnedAt`. */
  async check(occasion?: string): Promise<void> {
    if (occasion && occasion !== this.#result?.occasion) this.#result = { occasion, awards: [] };
    const found = [...this.#known].map(([player, before]) => {
      const now = achievementsOf(player);
      this.#known.set(player, now);
      return awardsBetween(player, before, now);
    });
    const own = this.#known.get(session.player);
    const awards = (await Promise.all(found)).flat();
    this.own = await own;
    if (awards.length === 0) return;
    this.queue = [...this.queue, ...awards];
    this.#result &&= { ...this.#result, awards: [...this.#result.awards, ...awards] };
  }

  earnedAt(occasion: string): readonly Award[] {
    return occasion === this.#result?.occasion ? this.#result.awards : [];
  }

  /** What a restored or merged file brings was earned at another time. */
  acceptArrivals(): void {
    for (const player of this.#known.keys()) this.#known.set(player, achievementsOf(player));
  }

  /** Announces what a fight that was left has earned, and stops watching. */
  close(): void {
    void this.check();
    this.#known.clear();
    this.#result = undefined;
  }

  showNext(): void {
    this.queue = this.queue.slice(1);
  }
}

export const awards = new Awards();
