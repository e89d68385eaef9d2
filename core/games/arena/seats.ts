import { idForName, playerOf, type KnownPlayer } from '../../players/identity.ts';
import { levelIn, type Seat } from '../../runs/hosting.ts';
import { fail, ok, type Result } from '../../shared/result.ts';
import { bySide, SIDES, type Sides } from '../../shared/sides.ts';
import { NPC_NAMES, type NpcLevel } from './players.ts';
import type { MatchRecord } from './record.ts';

/** Under whom a match is logged. Of two NPC levels neither is marked: their names tell them. */
export function seatPlayers(
  seats: Sides<Seat<NpcLevel>>,
  known: readonly KnownPlayer[],
): Result<Pick<MatchRecord, 'players' | 'playerIds' | 'npc'>> {
  const signed = bySide((side) => {
    const seat = seats[side];
    if ('level' in seat) return { name: NPC_NAMES[seat.level], id: undefined };
    return { name: seat.player, id: seat.playerId ?? idForName(known, seat.player) };
  });
  const now = bySide((side) => {
    const { name, id } = signed[side];
    return id === undefined ? signed[side] : playerOf(known, { player: name, playerId: id });
  });
  // Two who were merged after they were seated go on under the names that they had.
  const playing = now.a.name === now.b.name ? signed : now;
  if (playing.a.name === playing.b.name) {
    return fail('name-taken.first-player', { player: playing.a.name });
  }
  const npcs = SIDES.flatMap((side) => {
    const level = levelIn(seats[side]);
    return level ? { side, level } : [];
  });
  return ok({
    players: bySide((side) => playing[side].name),
    playerIds: bySide((side) => playing[side].id),
    ...(npcs.length === 1 && { npc: npcs[0] }),
  });
}
