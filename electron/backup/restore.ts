import { basename } from 'node:path';
import { activePlayers } from '../../core/players/identity.ts';
import { joinProfiles } from '../../core/players/profiles.ts';
import { linesLacking } from '../../core/shared/join.ts';
import { fail, notice, ok, type Result } from '../../core/shared/result.ts';
import { GAINS, type Gain, type RestoreSummary } from '../../core/players/backup.ts';
import { batchesOf, visitEach, type Work } from '../../core/shared/work.ts';
import type { DataFolder } from '../storage/data-folder.ts';
import { recordsIn, type LinesFormat } from '../storage/followed-lines.ts';
import { GAME_LINES } from '../storage/game-lines.ts';
import { inSlices } from '../storage/in-slices.ts';
import { formatContent } from '../storage/json-content.ts';
import type { JsonFile } from '../storage/json-file.ts';
import { LOG_LINES } from '../storage/match-log.ts';
import { readLongFile } from '../storage/read-file.ts';
import { MAX_BACKUP_BYTES } from './contents.ts';
import { readBackup, type Backup } from './read-backup.ts';
import { rosterSteps } from './roster-steps.ts';
import { settingsStep } from './settings-step.ts';
import { dataIn, type Step } from './step.ts';
import type { Stores } from './stores.ts';

export interface RestorePlan {
  readonly summary: RestoreSummary;
  carryOut(): Promise<void>;
}

function joining<Item>(
  kind: Gain,
  file: JsonFile<readonly Item[]>,
  theirs: readonly Item[],
): Result<Step> {
  const { name, limit, join } = file.format;
  const mine = file.read();
  const joined = join?.(mine, theirs) ?? mine;
  if (formatContent(file.format, joined).length > limit) {
    return fail('too-large.joined', { name, limit });
  }
  const known = new Set(join?.(mine, mine).map((item) => JSON.stringify(item)));
  return ok({
    kind,
    count: joined.filter((item) => !known.has(JSON.stringify(item))).length,
    take() {
      file.take(theirs);
    },
  });
}

function* appendAll(folder: DataFolder, name: string, lines: readonly string[]): Work {
  for (const batch of batchesOf(lines)) {
    folder.appendLines(name, batch);
    yield;
  }
}

async function appending(
  kind: Gain,
  folder: DataFolder,
  format: LinesFormat,
  { records }: Backup,
): Promise<Result<Step>> {
  const { name, limit } = format;
  const theirs = records.get(name) ?? [];
  const file = theirs.length > 0 ? await folder.readWithHeldLines(name, limit) : ok(undefined);
  if (!file.ok) return file;
  const mine = file.value ?? new Uint8Array();
  const lacking = await inSlices(linesLacking(recordsIn(format, mine), theirs));
  let size = mine.length;
  await inSlices(visitEach(lacking, (line) => (size += Buffer.byteLength(line) + 1)));
  if (size > limit) return fail('too-large.joined', { name, limit });
  return ok({
    kind,
    count: lacking.length,
    take: () => inSlices(appendAll(folder, name, lacking)),
  });
}

/** What restoring would add to the folder as it is now. If any part is refused, all of it is. */
async function planRestore(stores: Stores, backup: Backup): Promise<Result<RestorePlan>> {
  const { folder, profiles, series, puzzles, runs } = stores;
  // First, since they take a while, in which the rest could change.
  const matches = await appending('matches', folder, LOG_LINES, backup);
  const games = await appending('games', folder, GAME_LINES, backup);
  const listFor = <Item>({ format }: JsonFile<readonly Item[]>): readonly Item[] =>
    dataIn(backup.files.get(format.name), format) ?? [];
  const saves = runs.map((store) => ({ store, ...store.sift(listFor(store.saves)) }));
  const planned = [
    joining('players', profiles, listFor(profiles)),
    ...rosterSteps(stores, backup.files).map(ok),
    matches,
    games,
    ...saves.map(({ store, wanted }) => joining('runs', store.saves, wanted)),
    joining('series', series, listFor(series)),
    joining('puzzles', puzzles, listFor(puzzles)),
    ok(settingsStep(stores, backup.files)),
  ];
  const steps: Step[] = [];
  const added = Object.fromEntries(GAINS.map((kind) => [kind, 0])) as Record<Gain, number>;
  for (const step of planned) {
    if (!step.ok) return step;
    added[step.value.kind] += step.value.count;
    if (step.value.count > 0) steps.push(step.value);
  }

  const before = activePlayers(profiles.read());
  const after = activePlayers(joinProfiles(profiles.read(), listFor(profiles)));
  const namesOnlyIn = (one: typeof before, other: typeof before): string[] =>
    one.filter(({ id }) => !other.some((player) => player.id === id)).map(({ name }) => name);
  return ok({
    summary: {
      added,
      newPlayers: namesOnlyIn(after, before),
      leavingPlayers: namesOnlyIn(before, after),
      unreadable: saves.reduce((sum, { damaged }) => sum + damaged, backup.unreadable),
      ignored: backup.foreign,
    },
    async carryOut() {
      for (const step of steps) await step.take();
      if (steps.length > 0) folder.emit('arrived', LOG_LINES.name);
    },
  });
}

/** Reads an archive, and changes nothing until the plan is carried out. */
export async function planRestoreOf(stores: Stores, path: string): Promise<Result<RestorePlan>> {
  const file = await readLongFile(path, MAX_BACKUP_BYTES);
  if (!file.ok) return file;
  if (!file.value)
    return fail('unreadable', { name: basename(path), cause: notice('cause.missing') });
  const backup = await readBackup(stores, file.value);
  return backup.ok ? planRestore(stores, backup.value) : backup;
}
