import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { findByName, nameKey } from '../shared/names.ts';

const ID_DIGITS = 12;
export const PLAYER_ID = new RegExp(`^[0-9a-f]{${ID_DIGITS}}$`);
export const playerIdSchema = v.pipe(v.string(), v.regex(PLAYER_ID));

export interface Player {
  readonly id: string;
  readonly name: string;
}

export interface KnownPlayer extends Player {
  /** The names, as `claimOn` gives them, under which records with no id are this player's. */
  readonly claims: readonly string[];
}

/** How a stored record names its player: by the name at the time and, but for old ones, by id. */
export interface Signature {
  readonly player: string;
  readonly playerId?: string | undefined;
}

/**
 * Made from the name, so that two PCs that each make a "Ti" make the same player. It then outlives
 * the name: whoever takes that name next gets another. Records hold it: keep it stable.
 */
export function newPlayerId(name: string, known: readonly Player[] = []): string {
  for (let bearer = 1; ; bearer++) {
    const id = bytesToHex(sha256(utf8ToBytes(`${bearer} ${nameKey(name)}`))).slice(0, ID_DIGITS);
    if (!known.some((player) => player.id === id)) return id;
  }
}

/** Equal for the names that were one player before there were ids, when ı counted as i. */
export function claimOn(name: string): string {
  return nameKey(name.normalize('NFD').replaceAll('ı', 'i'));
}

export function claimantsOf(known: readonly KnownPlayer[], name: string): KnownPlayer[] {
  const claim = claimOn(name);
  return known.filter(({ claims }) => claims.includes(claim));
}

/** Whose a record is, under their present name. Nothing else may tell players apart by name. */
export function playerOf(known: readonly KnownPlayer[], { player, playerId }: Signature): Player {
  if (playerId !== undefined) {
    return known.find(({ id }) => id === playerId) ?? { id: playerId, name: player };
  }
  // There are two only where two PCs' players were joined.
  const claimants = claimantsOf(known, player).sort((one, other) => (one.id < other.id ? -1 : 1));
  const owner = findByName(claimants, player) ?? claimants[0];
  return owner ?? { id: newPlayerId(claimOn(player), known), name: player };
}

export function signatureOf({ id, name }: Player): Signature {
  return { player: name, playerId: id };
}

/**
 * The id for a new record under a typed name. A guest needs none, unless the name alone would be
 * taken for someone else's.
 */
export function idForName(known: readonly KnownPlayer[], name: string): string | undefined {
  const player = findByName(known, name);
  if (player) return player.id;
  return claimantsOf(known, name).length > 0 ? newPlayerId(name, known) : undefined;
}
