import { MAX_ROSTER_BYTES } from '../../core/roster/limits.ts';
import type { FigureChoice } from '../../core/roster/list-state.ts';
import { parseRoster } from '../../core/roster/parse.ts';
import { nameInStem } from '../../core/roster/shelf.ts';
import { nameKey } from '../../core/shared/names.ts';
import type { DataFolder } from '../storage/data-folder.ts';
import { figuresNameOf, openFiguresOf } from '../storage/hero-figures.ts';
import { HERO_LIST, STOCK_LIST } from '../storage/hero-list.ts';
import { DELETED } from '../storage/live-shelf.ts';
import { statFile } from '../storage/read-file.ts';
import { rosterCopyFormat } from '../storage/roster-copies.ts';
import {
  findEqualRoster,
  freePlace,
  shelvedRosters,
  shelveRoster,
  type Among,
  type PackedRoster,
} from '../storage/shelf.ts';
import { t } from '../text.ts';
import { isKeptList, LINE_FILES, ROSTER_COPY, SHELVED_LIST } from './contents.ts';
import { dataIn, type Step } from './step.ts';
import type { Stores } from './stores.ts';
import type { Files } from './zip.ts';

function holds(folder: DataFolder, name: string, bytes: Uint8Array): boolean {
  const file = folder.read(name, MAX_ROSTER_BYTES);
  return file.ok && !!file.value && Buffer.compare(file.value, bytes) === 0;
}

function lacks(folder: DataFolder, name: string): boolean {
  // With a limit of 0, a file is refused unread.
  const file = folder.read(name, 0);
  return file.ok && !file.value;
}

/** As on a new PC: the list is the stock one, and nothing has been played. */
function isUntouched({ folder, figures }: Stores): boolean {
  return (
    (lacks(folder, HERO_LIST) || holds(folder, HERO_LIST, STOCK_LIST)) &&
    figures.read().length === 0 &&
    LINE_FILES.every(({ name }) => !statFile(folder.pathOf(name))?.size && !folder.isHeld(name))
  );
}

function shelving(folder: DataFolder, roster: PackedRoster, among: Among): Step {
  const count = findEqualRoster(folder, roster, among) ? 0 : 1;
  return { kind: 'rosters', count, take: () => shelveRoster(folder, roster) };
}

/** The backup's own hero list, and the figures that belong to it. */
function heroListSteps(stores: Stores, files: Files): Step[] {
  const { folder, figures } = stores;
  const bytes = files.get(HERO_LIST);
  const theirs = dataIn(files.get(figures.format.name), figures.format) ?? [];
  const mine = new Map(figures.read().map(([name, id]) => [nameKey(name), id]));
  const lacking = theirs.filter(([name]) => !mine.has(nameKey(name)));
  const dressing: Step = {
    kind: 'figures',
    count: lacking.length,
    take() {
      figures.take(lacking);
    },
  };
  if (!bytes?.length) return [dressing];

  const parsed = parseRoster(bytes);
  if (parsed.ok && parsed.value.heroes.length > 0 && isUntouched(stores)) {
    const isSame = Buffer.compare(bytes, STOCK_LIST) === 0;
    const count = isSame ? 0 : parsed.value.heroes.length;
    return [{ kind: 'heroes', count, take: () => folder.replace(HERO_LIST, bytes) }, dressing];
  }
  const roster = { name: t('native.restored-roster'), bytes, figures: theirs };
  const hasMyHeroes = findEqualRoster(folder, { ...roster, figures: figures.read() })?.id === 'own';
  const agrees = theirs.every(([name, id]) => (mine.get(nameKey(name)) ?? id) === id);
  return [hasMyHeroes && agrees ? dressing : shelving(folder, roster, 'all')];
}

function keepingDeleted(folder: DataFolder, { name, bytes, figures }: PackedRoster): Step {
  const isKept = shelvedRosters(folder, DELETED).some(({ file }) => holds(folder, file, bytes));
  return {
    kind: 'earlierLists',
    count: isKept ? 0 : 1,
    take() {
      const { file } = freePlace(folder, name, DELETED);
      if (figures.length > 0) openFiguresOf(folder, file).update(() => figures);
      folder.replace(file, bytes);
    },
  };
}

/** Every hero list of a backup. None takes the place of one that a player has touched. */
export function rosterSteps(stores: Stores, files: Files): Step[] {
  const { folder } = stores;
  const figuresIn = (name: string): readonly FigureChoice[] | undefined =>
    dataIn(files.get(name), stores.figures.format);

  const others = [...files].flatMap(([name, bytes]): Step | [] => {
    const [, deleted, stem] = SHELVED_LIST.exec(name) ?? [];
    if (stem !== undefined) {
      const figures = figuresIn(figuresNameOf(name)) ?? [];
      const roster = { name: nameInStem(stem), bytes, figures };
      return deleted ? keepingDeleted(folder, roster) : shelving(folder, roster, 'namesakes');
    }
    // These are named by their time or their content, so one of the same name is the same.
    const [, hash, isFigures] = ROSTER_COPY.exec(name) ?? [];
    const isSound =
      hash === undefined
        ? isKeptList(name)
        : Boolean(isFigures ? figuresIn(name) : dataIn(bytes, rosterCopyFormat(hash)));
    if (!isSound || !lacks(folder, name)) return [];
    return { kind: 'earlierLists', count: 1, take: () => folder.replace(name, bytes) };
  });
  return [...heroListSteps(stores, files), ...others];
}
