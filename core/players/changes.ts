import * as v from 'valibot';
import { parsePlayerName } from '../games/arena/players.ts';
import { findByName, sameName } from '../shared/names.ts';
import { fail, ok, type Result } from '../shared/result.ts';
import {
  activePlayers,
  claimantsOf,
  claimOn,
  playerOf,
  signatureOf,
  type Fate,
} from './identity.ts';
import { playerIdSchema } from './schemas.ts';
import { PLAYER_COLORS, PLAYER_FIGURES } from './looks.ts';
import { putFirst, type Profile, type Profiles } from './profiles.ts';

const id = playerIdSchema;

export const playerChangeSchema = v.variant('type', [
  v.object({ type: v.literal('rename'), id, name: v.pipe(v.string(), v.maxLength(1_000_000)) }),
  v.object({
    type: v.literal('dress'),
    id,
    figure: v.picklist(PLAYER_FIGURES),
    color: v.picklist(PLAYER_COLORS),
  }),
  v.object({ type: v.literal('merge'), id, into: id }),
  v.object({ type: v.literal('delete'), id }),
  v.object({ type: v.literal('restore'), id }),
]);

export type PlayerChange = v.InferOutput<typeof playerChangeSchema>;

function withParts(profiles: Profiles, { id }: Profile, parts: Partial<Profile>): Profiles {
  return profiles.map((profile) => (profile.id === id ? { ...profile, ...parts } : profile));
}

function withFate(profiles: Profiles, player: Profile, fate: Omit<Fate, 'revision'>): Profiles {
  return withParts(profiles, player, {
    fate: { revision: (player.fate?.revision ?? 0) + 1, ...fate },
  });
}

function rename(
  profiles: Profiles,
  player: Profile,
  typed: string,
  guests: readonly string[],
): Result<Profiles> {
  const parsed = parsePlayerName(typed);
  if (!parsed.ok) return parsed;
  const name = parsed.value;
  const bearer = findByName(activePlayers(profiles), name);
  if (bearer && bearer.id !== player.id) return fail('name-taken.player', { name: bearer.name });
  // To take a guest's name would be a merge, unasked and beyond undoing.
  const guest = guests.find((one) => sameName(one, name) || claimOn(one) === claimOn(name));
  if (guest !== undefined) return fail('name-taken.guest', { name: guest });
  const isUnclaimed = claimantsOf(profiles, name).length === 0;
  const claims = isUnclaimed ? [...player.claims, claimOn(name)] : player.claims;
  return ok(withParts(profiles, player, { name, claims, renames: (player.renames ?? 0) + 1 }));
}

function restore(profiles: Profiles, player: Profile): Profiles {
  const heirId = playerOf(profiles, signatureOf(player)).id;
  const heir = profiles.find(({ id }) => id === heirId);
  // What remains of a ring of merges would else follow the restored player.
  const opened = heir?.fate?.into && heir !== player ? withFate(profiles, heir, {}) : profiles;
  return withFate(opened, player, {});
}

/**
 * Only the profiles change, and no record does, so nothing is lost by it. `guests` are the names
 * in the history that have no profile.
 */
export function changePlayer(
  profiles: Profiles,
  change: PlayerChange,
  guests: readonly string[] = [],
): Result<Profiles> {
  const active = activePlayers(profiles).map(({ id }) => id);
  const player = profiles.find(({ id }) => id === change.id);
  if (!player || active.includes(player.id) === (change.type === 'restore')) {
    return fail('player-changed');
  }
  switch (change.type) {
    case 'rename':
      return rename(profiles, player, change.name, guests);
    case 'dress': {
      const { figure, color } = change;
      const revision = (player.look?.revision ?? 0) + 1;
      return ok(withParts(profiles, player, { look: { revision, figure, color } }));
    }
    case 'merge': {
      const { into } = change;
      if (into === player.id || !active.includes(into)) return fail('player-changed');
      const merged = withFate(profiles, player, { into });
      return ok(active[0] === player.id ? putFirst(merged, into) : merged);
    }
    case 'delete':
      return active.length > 1
        ? ok(withFate(profiles, player, { deleted: true }))
        : fail('player-last');
    case 'restore':
      return ok(restore(profiles, player));
  }
}
