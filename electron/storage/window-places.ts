import * as v from 'valibot';
import { wholeNumber } from '../../core/shared/schemas.ts';
import type { DataFolder } from './data-folder.ts';
import { JsonFile } from './json-file.ts';

const FARTHEST = 1_000_000;

const place = v.object({
  x: wholeNumber(-FARTHEST, FARTHEST),
  y: wholeNumber(-FARTHEST, FARTHEST),
  width: wholeNumber(1, FARTHEST),
  height: wholeNumber(1, FARTHEST),
  maximized: v.boolean(),
});
const schema = v.object({
  game: v.optional(place),
  history: v.optional(place),
  /** Where the last file was opened or exported. */
  dialogFolder: v.optional(v.string()),
});

type WindowPlaces = v.InferOutput<typeof schema>;
export type WindowKind = Exclude<keyof WindowPlaces, 'dialogFolder'>;

export function openWindowPlaces(folder: DataFolder): JsonFile<WindowPlaces> {
  return new JsonFile(folder, {
    name: 'windows.json',
    migrations: [],
    limit: 100_000,
    schema,
    empty: {},
    // Another PC's places would not suit this one's screens.
    join: (mine, theirs) => ({ ...theirs, ...mine }),
    minor: true,
  });
}
