import * as v from 'valibot';
import { parsePlayerName } from '../games/arena/players.ts';
import { compareJson, joinKeys, joinRecords, joinTexts } from '../shared/join.ts';
import { findByName, searchKey } from '../shared/names.ts';
import { ok, type Result } from '../shared/result.ts';
import { countSchema, nameSchema } from '../shared/schemas.ts';
import {
  activePlayers,
  claimantsOf,
  claimOn,
  newPlayerId,
  type KnownPlayer,
  type Player,
} from './identity.ts';
import { playerIdSchema } from './schemas.ts';
import { lookApartFrom, type StoredLook } from './looks.ts';

export interface Profile extends KnownPlayer {
  /** What the player is shown only once, such as a game's introduction. Each game names its own. */
  readonly seen: readonly string[];
  /** This count, and each `revision`, tell the later of two versions of a profile. */
  readonly renames?: number | undefined;
  readonly look?: StoredLook | undefined;
}

/** By when they last signed in, so the first active one is signed in now. */
export type Profiles = readonly Profile[];

export const profilesSchema: v.GenericSchema<unknown, Profiles> = v.array(
  v.looseObject({
    id: playerIdSchema,
    // As a text editor may have left it.
    name: v.pipe(v.string(), v.trim(), v.normalize('NFC'), nameSchema),
    claims: v.array(v.string()),
    seen: v.array(v.string()),
    renames: v.optional(countSchema),
    look: v.optional(
      v.looseObject({ revision: countSchema, figure: v.string(), color: v.string() }),
    ),
    fate: v.optional(
      v.looseObject({
        revision: countSchema,
        into: v.optional(playerIdSchema),
        deleted: v.optional(v.literal(true)),
      }),
    ),
  }),
);

const named = v.looseObject({ name: v.string() });

export const PROFILE_MIGRATIONS = [
  (profiles: unknown): unknown =>
    v
      .parse(v.array(v.unknown()), profiles)
      .map((old) =>
        v.is(named, old)
          ? { id: newPlayerId(old.name.trim()), claims: [claimOn(old.name.trim())], ...old }
          : old,
      ),
];

function newProfile(profiles: Profiles, name: string): Profile {
  const claims = claimantsOf(profiles, name).length === 0 ? [claimOn(name)] : [];
  const id = newPlayerId(name, profiles);
  const look = lookApartFrom(activePlayers(profiles), id);
  return { id, name, claims, seen: [], ...(look && { look }) };
}

/** Who a typed name is: a known player in any letter case, or else a new one, who is added last. */
export function remember(
  profiles: Profiles,
  typed: string,
): Result<{ profiles: Profiles; player: Player }> {
  const active = activePlayers(profiles);
  // A stored name is accepted even if a new player could no longer take it.
  const stored = active.find(({ name }) => name === typed.trim());
  const name = stored ? ok(stored.name) : parsePlayerName(typed);
  if (!name.ok) return name;
  const known = findByName(active, name.value);
  const profile = known ?? newProfile(profiles, name.value);
  return ok({
    profiles: known ? profiles : [...profiles, profile],
    player: { id: profile.id, name: profile.name },
  });
}

export function putFirst(profiles: Profiles, id: string): Profiles {
  return profiles.toSorted((one, other) => Number(other.id === id) - Number(one.id === id));
}

export function signIn(profiles: Profiles, typed: string): Result<Profiles> {
  const found = remember(profiles, typed);
  return found.ok ? ok(putFirst(found.value.profiles, found.value.player.id)) : found;
}

/** The players who may be meant by a new name, since it differs from theirs only by accents. */
export function lookAlikes<Known extends Player>(players: readonly Known[], name: string): Known[] {
  if (findByName(players, name)) return [];
  return players.filter((player) => searchKey(player.name) === searchKey(name));
}

export function markSeen(profiles: Profiles, id: string): Profiles {
  const [signedIn] = activePlayers(profiles);
  return profiles.map((profile) =>
    profile.id === signedIn?.id
      ? { ...profile, seen: [...new Set([...profile.seen, id])] }
      : profile,
  );
}

function later<Part extends { readonly revision: number } | undefined>(
  one: Part,
  other: Part,
): Part {
  if (!one || !other) return one ?? other;
  return (other.revision - one.revision || compareJson(one, other)) <= 0 ? one : other;
}

/** Name, look and fate are joined each by itself, so a new color here keeps a new name there. */
function joinProfile(one: Profile, other: Profile): Profile {
  const naming = later(
    { revision: one.renames ?? 0, name: one.name },
    { revision: other.renames ?? 0, name: other.name },
  );
  const look = later(one.look, other.look);
  const fate = later(one.fate, other.fate);
  return {
    ...joinKeys(one, other),
    name: naming.name,
    claims: joinTexts(one.claims, other.claims),
    seen: joinTexts(one.seen, other.seen),
    ...(naming.revision > 0 && { renames: naming.revision }),
    ...(look && { look }),
    ...(fate && { fate }),
  };
}

/** The same players whichever comes first, but `mine` decides their order: nobody is signed out. */
export function joinProfiles(mine: Profiles, theirs: Profiles): Profiles {
  const order = [...mine, ...theirs].map(({ id }) => id);
  return joinRecords(mine, theirs, ({ id }) => id, joinProfile).sort(
    (one, other) => order.indexOf(one.id) - order.indexOf(other.id),
  );
}
