import type { Trio } from '../../../battle/hero.ts';
import { teamByNames } from '../../../battle/team.ts';
import { playerOf, signatureOf, type KnownPlayer, type Player } from '../../../players/identity.ts';
import { compareJson, joinKeys, joinRecords } from '../../../shared/join.ts';
import { ok, type Result } from '../../../shared/result.ts';
import { solves } from './attempt.ts';
import { tierOf } from './endless.ts';
import { dayOf, isOver, slipsOf, type PuzzleRecord } from './progress.ts';
import type { Puzzle } from './puzzle.ts';

export function blankRecord(player: Player, puzzle: string): PuzzleRecord {
  return { ...signatureOf(player), puzzle, misses: 0, hints: 0, solved: null };
}

/** The day on which a puzzle was opened, and the day on which a team is tried. */
export interface Sitting {
  readonly openedOn: string;
  readonly day: string;
}

export function withAttempt(
  record: PuzzleRecord,
  puzzle: Puzzle,
  names: Trio<string>,
  { openedOn, day }: Sitting,
): Result<PuzzleRecord> {
  if (isOver(record)) return ok(record);
  const team = teamByNames(names, puzzle.pool);
  if (!team.ok) return team;
  if (solves(puzzle, team.value)) {
    const late = openedOn > (dayOf(record.puzzle) ?? openedOn);
    return ok({ ...record, solved: { day, team: names }, ...(late && { late }) });
  }
  const { missedTeams = [], misses } = record;
  if (missedTeams.some((missed) => compareJson(missed, names) === 0)) return ok(record);
  return ok({ ...record, misses: misses + 1, missedTeams: [...missedTeams, names] });
}

export function withHint(record: PuzzleRecord): PuzzleRecord {
  return isOver(record) ? record : { ...record, hints: record.hints + 1 };
}

export function withGivingUp(record: PuzzleRecord): PuzzleRecord {
  return isOver(record) || !tierOf(record.puzzle) ? record : { ...record, gaveUp: true };
}

/** The one in time, then the one with fewer slips, then the earlier. */
function betterSolution(one: PuzzleRecord, other: PuzzleRecord): PuzzleRecord {
  const order =
    Number(one.late ?? false) - Number(other.late ?? false) ||
    slipsOf(one) - slipsOf(other) ||
    compareJson(one.solved?.day, other.solved?.day) ||
    compareJson(joinKeys(one, one), joinKeys(other, other));
  return order <= 0 ? one : other;
}

/** All that either has done. */
function mergeEfforts(one: PuzzleRecord, other: PuzzleRecord): PuzzleRecord {
  const missedTeams = joinRecords(
    one.missedTeams ?? [],
    other.missedTeams ?? [],
    JSON.stringify,
    (team) => team,
  );
  const turn = Math.max(one.turn ?? 0, other.turn ?? 0);
  const joined = joinKeys(one, other);
  return {
    ...joined,
    ...(missedTeams.length > 0 && { missedTeams }),
    ...(turn > 0 && { turn }),
    misses: Math.max(one.misses, other.misses),
    hints: Math.max(one.hints, other.hints),
    solved: joined.solved ?? one.solved ?? other.solved,
  };
}

/** A solution stands as it was earned, but on a rated puzzle it wipes out no slip made elsewhere. */
function mergeRecords(one: PuzzleRecord, other: PuzzleRecord): PuzzleRecord {
  if (tierOf(one.puzzle) || !(one.solved ?? other.solved)) return mergeEfforts(one, other);
  if (one.solved && other.solved) return betterSolution(one, other);
  return one.solved ? one : other;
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
  const own = new Map<string, PuzzleRecord>();
  for (const stored of records) {
    if (playerOf(known, stored).id !== player.id) continue;
    const record = { ...stored, ...signatureOf(player) };
    const other = own.get(record.puzzle);
    own.set(record.puzzle, other ? mergeRecords(other, record) : record);
  }
  return [...own.values()].sort((one, other) => (one.puzzle < other.puzzle ? -1 : 1));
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
