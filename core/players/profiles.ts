import * as v from 'valibot';
import { parsePlayerName } from '../games/arena/players.ts';
import { joinKeys, joinRecords, joinTexts } from '../shared/join.ts';
import { findByName } from '../shared/names.ts';
import { ok, type Result } from '../shared/result.ts';
import { nameSchema } from '../shared/schemas.ts';
import { claimantsOf, claimOn, newPlayerId, playerIdSchema, type KnownPlayer } from './identity.ts';

export interface Profile extends KnownPlayer {
  /** What the player is shown only once, such as a game's introduction. Each game names its own. */
  readonly seen: readonly string[];
}

/** The player who is signed in comes first, then the others by when they last were. */
export type Profiles = readonly Profile[];

export const profilesSchema: v.GenericSchema<unknown, Profiles> = v.array(
  v.looseObject({
    id: playerIdSchema,
    // As a text editor may have left it.
    name: v.pipe(v.string(), v.trim(), v.normalize('NFC'), nameSchema),
    claims: v.array(v.string()),
    seen: v.array(v.string()),
  }),
);

const named = v.looseObject({ name: v.string() });

export const PROFILE_MIGRATIONS = [
  (profiles: unknown): unknown =>
    v
      .parse(v.array(v.unknown()), profiles)
      .map((old) =>
        v.is(named, old) ? { id: newPlayerId(old.name.trim()), claims: [claimOn(old.name.trim())], ...old } : old,
      ),
];

function newProfile(profiles: Profiles, name: string): Profile {
  const claims = claimantsOf(profiles, name).length === 0 ? [claimOn(name)] : [];
  return { id: newPlayerId(name, profiles), name, claims, seen: [] };
}

/** A known name, in any letter case, signs in to its profile. Any other makes a new one. */
export function signIn(profiles: Profiles, typed: string): Result<Profiles> {
  // A stored name signs in even if a new player could no longer take it.
  const stored = profiles.find(({ name }) => name === typed.trim());
  const name = stored ? ok(stored.name) : parsePlayerName(typed);
  if (!name.ok) return name;
  const profile = findByName(profiles, name.value) ?? newProfile(profiles, name.value);
  return ok([profile, ...profiles.filter((other) => other !== profile)]);
}

export function markSeen(profiles: Profiles, id: string): Profiles {
  return profiles.map((profile, index) =>
    index === 0 ? { ...profile, seen: [...new Set([...profile.seen, id])] } : profile,
  );
}

/** The same players whichever comes first, but `mine` decides their order: nobody is signed out. */
export function joinProfiles(mine: Profiles, theirs: Profiles): Profiles {
  const order = [...mine, ...theirs].map(({ id }) => id);
  return joinRecords(
    mine,
    theirs,
    ({ id }) => id,
    (one, other) => ({
      ...joinKeys(one, other),
      claims: joinTexts(one.claims, other.claims),
      seen: joinTexts(one.seen, other.seen),
    }),
  ).sort((one, other) => order.indexOf(one.id) - order.indexOf(other.id));
}
