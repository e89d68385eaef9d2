import * as v from 'valibot';
import { parsePlayerName } from '../games/arena/players.ts';
import { sameName } from '../shared/names.ts';
import { ok, type Result } from '../shared/result.ts';
import { nameSchema } from '../shared/schemas.ts';

/** The introductions that each player is shown once. */
export const INTROS = ['arena', 'duel', 'survival'] as const;
export type Intro = (typeof INTROS)[number];

export const profilesSchema = v.array(
  v.object({ name: nameSchema, seen: v.array(v.picklist(INTROS)) }),
);

/** The player who is signed in comes first, then the others by when they last were. */
export type Profiles = v.InferOutput<typeof profilesSchema>;

/** A known name, in any letter case, signs in to its profile. Any other makes a new one. */
export function signIn(profiles: Profiles, typed: string): Result<Profiles> {
  const name = parsePlayerName(typed);
  if (!name.ok) return name;
  const known = profiles.find((profile) => sameName(profile.name, name.value));
  const others = profiles.filter((profile) => profile !== known);
  return ok([known ?? { name: name.value, seen: [] }, ...others]);
}

export function markSeen(profiles: Profiles, intro: Intro): Profiles {
  return profiles.map((profile, index) =>
    index === 0 ? { ...profile, seen: [...new Set([...profile.seen, intro])] } : profile,
  );
}
