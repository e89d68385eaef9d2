import { NPC_NAMES } from '../games/arena/players.ts';
import { deletedPlayers, playerOf, type KnownPlayer } from '../players/identity.ts';
import { nameKey } from '../shared/names.ts';
import { remembering } from '../shared/remembering.ts';
import type { Side } from '../shared/sides.ts';
import type { MatchSummary } from './summary.ts';

interface Naming {
  readonly shown: string;
  /** Set where a player who has no profile was first met under another name. */
  readonly isOther: boolean;
}

/**
 * Gives each player one name, the present one, so that from here on `nameKey` tells players apart.
 * One who has no profile keeps the name that is met first, so matches should come newest first.
 */
export class PresentNames {
  readonly #naming: (player: string) => (playerId: string) => Naming;

  constructor(known: readonly KnownPlayer[]) {
    const names = new Map<string, string>();
    this.#naming = remembering((player) =>
      remembering((playerId) => {
        const { id, name } = playerOf(known, { player, playerId: playerId || undefined });
        const present = names.get(id) ?? name;
        names.set(id, present);
        const shown = nameKey(present) === nameKey(player) ? player : present;
        return { shown, isOther: present !== name };
      }),
    );
  }

  /** A name that differs from the present one only in letter case stays as it was written. */
  readonly put = <Match extends MatchSummary>(match: Match): Match => {
    const a = this.#on(match, 'a').shown;
    const b = this.#on(match, 'b').shown;
    return a === match.players.a && b === match.players.b ? match : { ...match, players: { a, b } };
  };

  /** Whether a match, were it the newest, would give a player of those met so far a new name. */
  isRenaming(match: MatchSummary): boolean {
    return this.#on(match, 'a').isOther || this.#on(match, 'b').isOther;
  }

  #on({ players, playerIds }: MatchSummary, side: Side): Naming {
    return this.#naming(players[side])(playerIds?.[side] ?? '');
  }
}

/** Of names that are present ones, tells those of deleted players. */
export function deletedTest(known: readonly KnownPlayer[]): (name: string) => boolean {
  const deleted = new Set(deletedPlayers(known).map(({ name }) => nameKey(name)));
  return deleted.size === 0 ? () => false : remembering((name) => deleted.has(nameKey(name)));
}

/** Of matches under present names, tells those that are not only deleted players' and the NPC's. */
export function listedTest(known: readonly KnownPlayer[]): (match: MatchSummary) => boolean {
  const isDeleted = deletedTest(known);
  const npcs = Object.values(NPC_NAMES);
  const isAlone = (one: string, other: string): boolean =>
    isDeleted(one) && (isDeleted(other) || npcs.includes(other));
  return ({ players: { a, b } }) => !isAlone(a, b) && !isAlone(b, a);
}
