import { NPC_NAMES } from '../games/arena/players.ts';
import { deletedPlayers, playerOf, type KnownPlayer } from '../players/identity.ts';
import { nameKey } from '../shared/names.ts';
import { remembering } from '../shared/remembering.ts';
import type { MatchSummary } from './summary.ts';

/**
 * The matches with each player under one name, the present one, so that from here on `nameKey`
 * tells players apart. A name that differs from it only in letter case stays as it was written.
 */
export function underPresentNames<Match extends MatchSummary>(
  matches: readonly Match[],
  known: readonly KnownPlayer[],
): Match[] {
  const names = new Map<string, string>();
  const presentName = remembering((player) =>
    remembering((playerId) => {
      const { id, name } = playerOf(known, { player, playerId: playerId || undefined });
      const present = names.get(id) ?? name;
      names.set(id, present);
      return nameKey(present) === nameKey(player) ? player : present;
    }),
  );
  return matches.map((match) => {
    const { players, playerIds } = match;
    const a = presentName(players.a)(playerIds?.a ?? '');
    const b = presentName(players.b)(playerIds?.b ?? '');
    return a === players.a && b === players.b ? match : { ...match, players: { a, b } };
  });
}

/** Of matches under present names, those that are not only deleted players' and the NPC's. */
export function withoutDeleted<Match extends MatchSummary>(
  matches: readonly Match[],
  known: readonly KnownPlayer[],
): readonly Match[] {
  const deleted = new Set(deletedPlayers(known).map(({ name }) => nameKey(name)));
  if (deleted.size === 0) return matches;
  const npcs = Object.values(NPC_NAMES);
  const isDeleted = remembering((name) => deleted.has(nameKey(name)));
  const isAlone = (one: string, other: string): boolean =>
    isDeleted(one) && (isDeleted(other) || npcs.includes(other));
  return matches.filter(({ players: { a, b } }) => !isAlone(a, b) && !isAlone(b, a));
}
