import * as v from 'valibot';
import { heroNameSchema } from '../../core/roster/hero-schema.ts';
import { MAX_HEROES } from '../../core/roster/limits.ts';
import type { FigureChoice } from '../../core/roster/list-state.ts';
import { compareJson, joinRecords } from '../../core/shared/join.ts';
import { nameKey } from '../../core/shared/names.ts';
import type { DataFolder } from './data-folder.ts';
import { JsonFile } from './json-file.ts';

export const figureChoiceSchema = v.tuple([
  heroNameSchema,
  v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}$/)),
]);

function keyOf([name]: FigureChoice): string {
  return nameKey(name);
}

export function openHeroFigures(folder: DataFolder): JsonFile<readonly FigureChoice[]> {
  return new JsonFile<readonly FigureChoice[]>(folder, {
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
  });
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
