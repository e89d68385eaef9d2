import * as v from 'valibot';
import { joinSeries, seriesSchema, type Series } from '../../core/games/arena/series.ts';
import type { DataFolder } from './data-folder.ts';
import { JsonFile } from './json-file.ts';

export function openSeries(folder: DataFolder): JsonFile<readonly Series[]> {
  return new JsonFile<readonly Series[]>(folder, {
    name: 'series.json',
    migrations: [],
    limit: 5_000_000,
    schema: v.array(seriesSchema),
    empty: [],
    join: joinSeries,
  });
}
