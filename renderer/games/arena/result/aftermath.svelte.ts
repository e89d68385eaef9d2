import { onDestroy, untrack } from 'svelte';
import { settleMatch } from '../../../../core/battle/match.ts';
import { levelNamed } from '../../../../core/games/arena/players.ts';
import type { MatchRecord } from '../../../../core/games/arena/record.ts';
import { outcomeFor, type Outcome } from '../../../../core/history/filter.ts';
import type { PlayerStanding } from '../../../../core/progress/standing.ts';
import { SIDES, type Side, type Sides } from '../../../../core/shared/sides.ts';
import { awards, type Award } from '../../../shell/awards.svelte.ts';
import { request } from '../../../shell/bridge.ts';

interface Change {
  readonly before: Sides<PlayerStanding>;
  readonly after: Sides<PlayerStanding>;
}

async function standingsIn({ players }: MatchRecord): Promise<Sides<PlayerStanding>> {
  const ask = (player: string): Promise<PlayerStanding> => request('history:standing', { player });
  const [a, b] = await Promise.all([ask(players.a), ask(players.b)]);
  return { a, b };
}

/**
 * What the match just played has changed. History holds a match back until it has been watched or
 * left, so the standings are read once on each side of that. Create it while a component starts up.
 */
export class Aftermath {
  /** Undefined until it is known, which with a long log can take a moment. */
  change = $state.raw<Change>();
  readonly #record: () => MatchRecord | undefined;
  #revealed: MatchRecord | undefined;
  #isLeft = false;

  constructor(record: () => MatchRecord | undefined, watched: () => boolean) {
    this.#record = record;
    $effect(() => {
      const played = record();
      this.change = undefined;
      if (played) untrack(() => void awards.watch(peopleIn(played)));
    });
    $effect(() => {
      const played = record();
      if (played && watched()) untrack(() => void this.#reveal(played));
    });
    onDestroy(() => {
      this.#isLeft = true;
      void request('history:reveal');
      void awards.check();
    });
  }

  get record(): MatchRecord | undefined {
    return this.#record();
  }

  outcomeFor(side: Side): Outcome | undefined {
    return this.record && outcomeFor(settleMatch(this.record.setup), side);
  }

  earnedBy(side: Side): readonly Award[] {
    const { record } = this;
    if (!record) return [];
    return awards
      .earnedAt(occasionOf(record))
      .filter(({ player }) => player === record.players[side]);
  }

  async #reveal(record: MatchRecord): Promise<void> {
    if (this.#revealed === record) return;
    this.#revealed = record;
    const [before] = await Promise.all([standingsIn(record), awards.watch(peopleIn(record))]);
    // By now the next match may be the one that is held back.
    if (this.#isLeft || (this.record && this.record !== record)) return;
    await request('history:reveal');
    const [after] = await Promise.all([standingsIn(record), awards.check(occasionOf(record))]);
    if (this.record === record) this.change = { before, after };
  }
}

function peopleIn({ players }: MatchRecord): string[] {
  return SIDES.map((side) => players[side]).filter((name) => !levelNamed(name));
}

function occasionOf({ time }: MatchRecord): string {
  return `match ${time.epochMs}`;
}
