import type { Standing } from '../progress/ladder.ts';
import { findByName } from '../shared/names.ts';
import { activePlayers, type KnownPlayer } from './identity.ts';

/** The people on the ladder who have no profile. */
export function guestsAmong(
  standings: readonly Standing[],
  known: readonly KnownPlayer[],
): string[] {
  const players = activePlayers(known);
  return standings
    .filter(({ name, fixed }) => !fixed && !findByName(players, name))
    .map(({ name }) => name);
}
