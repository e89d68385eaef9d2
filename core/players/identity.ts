import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { findByName, MAX_NAME_LENGTH, nameKey } from '../shared/names.ts';

const ID_DIGITS = 12;
export const PLAYER_ID = new RegExp(`^[0-9a-f]{${ID_DIGITS}}$`);

export interface Player {
  readonly id: string;
  readonly name: string;
}

/** With neither `into` nor `deleted`, a merge or a deletion was undone. */
export interface Fate {
  readonly revision: number;
  /** The id of the player who now has this one's records. */
  readonly into?: string | undefined;
  readonly deleted?: true | undefined;
}

/** Nobody is ever taken off the list, since stored records go on naming them. */
export interface KnownPlayer extends Player {
  readonly fate?: Fate | undefined;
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

function byId(one: Player, other: Player): number {
  return one.id < other.id ? -1 : 1;
}

/** Follows merges to their end. Two PCs can merge in a ring, of which the lowest id remains. */
function heirOf(all: ReadonlyMap<string, KnownPlayer>, player: KnownPlayer): KnownPlayer {
  const line = new Set<KnownPlayer>();
  let last = player;
  while (!line.has(last)) {
    line.add(last);
    last = all.get(last.fate?.into ?? '') ?? last;
  }
  return [...line].slice([...line].indexOf(last)).sort(byId)[0] ?? last;
}

/** "Ti (2)" if `taken`, which holds name keys, has Ti. Adds the name that it gives. */
function takeName(taken: Set<string>, name: string): string {
  let free = name;
  for (let bearer = 2; taken.has(nameKey(free)); bearer++) {
    const mark = ` (${bearer})`;
    free =
      Array.from(name)
        .slice(0, MAX_NAME_LENGTH - mark.length)
        .join('') + mark;
  }
  taken.add(nameKey(free));
  return free;
}

const directories = new WeakMap<readonly KnownPlayer[], ReadonlyMap<string, Player>>();

/** For each id, who has its records now. No two have one name, and the deleted give way. */
function directoryOf(known: readonly KnownPlayer[]): ReadonlyMap<string, Player> {
  const made = directories.get(known);
  if (made) return made;
  const all = new Map(known.map((player) => [player.id, player]));
  const heirs = known.map((player) => ({ id: player.id, heir: heirOf(all, player) }));
  const rank = ({ fate }: KnownPlayer): number =>
    fate?.deleted ? Infinity : (fate?.revision ?? 0);
  const taken = new Set<string>();
  const names = new Map(
    [...new Set(heirs.map(({ heir }) => heir))]
      .sort((one, other) => rank(one) - rank(other) || byId(one, other))
      .map((heir) => [heir, takeName(taken, heir.name)]),
  );
  const directory = new Map(
    heirs.map(({ id, heir }) => [id, { id: heir.id, name: names.get(heir) ?? heir.name }]),
  );
  directories.set(known, directory);
  return directory;
}

/** Those who are neither merged nor deleted, in the same order, under their present names. */
export function activePlayers<Known extends KnownPlayer>(known: readonly Known[]): Known[] {
  const directory = directoryOf(known);
  return known.flatMap((player) => {
    const now = directory.get(player.id);
    return now?.id === player.id && !player.fate?.deleted ? [{ ...player, name: now.name }] : [];
  });
}

/** Under the names by which their opponents' records show them. */
export function deletedPlayers(known: readonly KnownPlayer[]): Player[] {
  return known.filter(({ fate }) => fate?.deleted).map((one) => playerOf(known, signatureOf(one)));
}

export function isDeleted(known: readonly KnownPlayer[], signature: Signature): boolean {
  const deleted = deletedPlayers(known);
  return deleted.length > 0 && deleted.some(({ id }) => id === playerOf(known, signature).id);
}

/** Whose a record is, under their present name. Nothing else may tell players apart by name. */
export function playerOf(known: readonly KnownPlayer[], { player, playerId }: Signature): Player {
  const directory = directoryOf(known);
  if (playerId !== undefined) return directory.get(playerId) ?? { id: playerId, name: player };
  // There are two only where two PCs' players were joined.
  const claimants = claimantsOf(known, player).sort(byId);
  const owner = findByName(claimants, player) ?? claimants[0];
  return (
    (owner && directory.get(owner.id)) ?? { id: newPlayerId(claimOn(player), known), name: player }
  );
}

/** Of whoever is shown by this name, be it a player or a guest. */
export function idOfNamed(known: readonly KnownPlayer[], name: string): string {
  return playerOf(known, { player: name, playerId: idForName(known, name) }).id;
}

export function signatureOf({ id, name }: Player): Signature {
  return { player: name, playerId: id };
}

/**
 * The id for a new record under a typed name. A guest needs none, unless the name alone would be
 * taken for someone else's.
 */
export function idForName(known: readonly KnownPlayer[], name: string): string | undefined {
  const player = findByName(activePlayers(known), name);
  if (player) return player.id;
  return claimantsOf(known, name).length > 0 ? newPlayerId(name, known) : undefined;
}
