import * as v from 'valibot';
import { figureChoiceSchema } from '../../core/roster/hero-schema.ts';
import { MAX_HEROES } from '../../core/roster/limits.ts';
import type { FigureChoice } from '../../core/roster/list-state.ts';
import { compareJson, joinRecords } from '../../core/shared/join.ts';
import { nameKey } from '../../core/shared/names.ts';
import type { DataFolder } from './data-folder.ts';
import { HERO_LIST } from './hero-list.ts';
import { JsonFile, type JsonFormat } from './json-file.ts';

function keyOf([name]: FigureChoice): string {
  return nameKey(name);
}

export type FiguresFile = JsonFile<readonly FigureChoice[]>;

const FIGURES: JsonFormat<readonly FigureChoice[]> = {
  name: 'figures.json',
  migrations: [],
  limit: 5_000_000,
  schema: v.array(figureChoiceSchema),
  empty: [],
  join: (mine, theirs) =>
    joinRecords(mine, theirs, keyOf, (one, other) => (compareJson(one, other) < 0 ? one : other)),
  loses(version, joined) {
    const figures = new Map(joined.map((choice) => [keyOf(choice), choice[1]]));
    return version.some((choice) => figures.get(keyOf(choice)) !== choice[1]);
  },
};

/** The figures of ListHero.txt. */
export function openHeroFigures(folder: DataFolder): FiguresFile {
  return new JsonFile(folder, FIGURES);
}

/** The figures of any other list: `NAME.figures.json` for `NAME.txt` or `NAME.json`. */
export function figuresNameOf(list: string): string {
  return list.replace(/\.\w+$/, '.figures.json');
}

/** The folder does not follow the file, so it can be opened for one use. */
export function openFiguresOf(folder: DataFolder, list: string): FiguresFile {
  const name = list === HERO_LIST ? FIGURES.name : figuresNameOf(list);
  return new JsonFile(folder, { ...FIGURES, name, minor: true });
}

/** A hero's name with its figure, or with none where the player has not chosen. */
export type FigureState = readonly [string, string | undefined];

export function figureOf(choices: readonly FigureChoice[], name: string): FigureState {
  const key = nameKey(name);
  return choices.find(([other]) => nameKey(other) === key) ?? [name, undefined];
}

/** A choice outlives its hero, for undo and for replays, until newer ones crowd it out. */
export function withFigure(
  choices: readonly FigureChoice[],
  [name, id]: FigureState,
): FigureChoice[] {
  const key = nameKey(name);
  const others = choices.filter(([other]) => nameKey(other) !== key);
  return id === undefined ? others : [...others, [name, id] as const].slice(-MAX_HEROES);
}
