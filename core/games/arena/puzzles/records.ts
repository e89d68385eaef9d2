import type { Trio } from '../../../battle/hero.ts';
import { teamByNames } from '../../../battle/team.ts';
import { playerOf, signatureOf, type KnownPlayer, type Player } from '../../../players/identity.ts';
import { compareJson, joinKeys, joinRecords } from '../../../shared/join.ts';
import { ok, type Result } from '../../../shared/result.ts';
import { solves } from './attempt.ts';
import type { PuzzleRecord } from './progress.ts';
import type { Puzzle } from './puzzle.ts';

export function blankRecord(player: Player, puzzle: string): PuzzleRecord {
  return { ...signatureOf(player), puzzle, misses: 0, hints: 0, solved: null };
}

export function withAttempt(
  record: PuzzleRecord,
  puzzle: Puzzle,
  names: Trio<string>,
  day: string,
): Result<PuzzleRecord> {
  if (record.solved) return ok(record);
  const team = teamByNames(names, puzzle.pool);
  if (!team.ok) return team;
  if (solves(puzzle, team.value)) return ok({ ...record, solved: { day, team: names } });
  const { missedTeams = [], misses } = record;
  if (missedTeams.some((missed) => compareJson(missed, names) === 0)) return ok(record);
  return ok({ ...record, misses: misses + 1, missedTeams: [...missedTeams, names] });
}

export function withHint(record: PuzzleRecord): PuzzleRecord {
  return record.solved ? record : { ...record, hints: record.hints + 1 };
}

/** A solution stands as it was earned, and of two the one with fewer slips, then the earlier. */
function mergeRecords(one: PuzzleRecord, other: PuzzleRecord): PuzzleRecord {
  if (one.solved && other.solved) {
    const order =
      one.misses + one.hints - other.misses - other.hints ||
      compareJson(one.solved.day, other.solved.day) ||
      compareJson(joinKeys(one, one), joinKeys(other, other));
    return order <= 0 ? one : other;
  }
  if (one.solved ?? other.solved) return one.solved ? one : other;
  const missedTeams = joinRecords(
    one.missedTeams ?? [],
    other.missedTeams ?? [],
    JSON.stringify,
    (team) => team,
  );
  return {
    ...joinKeys(one, other),
    ...(missedTeams.length > 0 && { missedTeams }),
    misses: Math.max(one.misses, other.misses),
    hints: Math.max(one.hints, other.hints),
  };
}

export function joinPuzzleRecords(
  one: readonly PuzzleRecord[],
  other: readonly PuzzleRecord[],
): PuzzleRecord[] {
  const keyOf = ({ player, playerId, puzzle }: PuzzleRecord): string =>
    JSON.stringify([playerId, player, puzzle]);
  return joinRecords(one, other, keyOf, mergeRecords);
}

/** One for each puzzle that the player has tried, under whatever name or on whichever PC. */
export function recordsOf(
  records: readonly PuzzleRecord[],
  known: readonly KnownPlayer[],
  player: Player,
): PuzzleRecord[] {
  const own = records
    .filter((record) => playerOf(known, record).id === player.id)
    .map((record) => ({ ...record, ...signatureOf(player) }));
  return joinPuzzleRecords(own, []);
}

/** `record` in the place of all that its player had for its puzzle. */
export function withRecord(
  records: readonly PuzzleRecord[],
  known: readonly KnownPlayer[],
  record: PuzzleRecord,
): PuzzleRecord[] {
  // A merged player's records stay as they are, for when the merge is undone.
  const unmerged = known.map((player) => ({ ...player, fate: undefined }));
  const others = records.filter(
    (other) => other.puzzle !== record.puzzle || playerOf(unmerged, other).id !== record.playerId,
  );
  return [...others, record];
}
