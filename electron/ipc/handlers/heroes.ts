import { app } from 'electron';
import { basename } from 'node:path';
import * as v from 'valibot';
import { formatRosterCsv } from '../../../core/roster/format.ts';
import {
  heroChangesSchema,
  heroListSchema,
  rosterEditSchema,
} from '../../../core/roster/hero-schema.ts';
import { ok } from '../../../core/shared/result.ts';
import { csvConventionOf } from '../../../core/shared/spreadsheet.ts';
import type { Services } from '../../services.ts';
import type { DataFolder } from '../../storage/data-folder.ts';
import { figureChoiceSchema, openHeroFigures } from '../../storage/hero-figures.ts';
import { readHeroBytes, seedHeroList } from '../../storage/hero-list.ts';
import { dropKeptList, KEPT_LIST_ID, keptLists } from '../../storage/kept-lists.ts';
import { LiveHeroList } from '../../storage/live-hero-list.ts';
import { chooseFile, exportFile } from '../../windows/file-dialogs.ts';
import type { HeroesRequests } from '../channels/heroes.ts';
import type { Handlers } from '../handler.ts';

const IMPORT_FILTERS = [
  { name: 'Hero lists', extensions: ['txt', 'csv', 'tsv'] },
  { name: 'All files', extensions: ['*'] },
];

const keptIdSchema = v.pipe(v.string(), v.regex(KEPT_LIST_ID));
const actionSchema = v.union([
  v.object({ kind: v.picklist(['undo', 'redo', 'restore-stock', 'restore-last-good']) }),
  v.object({ kind: v.literal('replace'), heroes: heroListSchema }),
  v.object({ kind: v.literal('restore-kept'), id: keptIdSchema }),
  v.object({ kind: v.literal('balance'), changes: heroChangesSchema }),
  rosterEditSchema,
]);

function openLiveHeroList(folder: DataFolder, services: Services): LiveHeroList {
  const list = new LiveHeroList(folder, services.shared(openHeroFigures));
  list.watch();
  list.read();
  list.on('change', (state) => {
    services.broadcast('heroes:changed', state);
  });
  list.on('figures', (choices) => {
    services.broadcast('heroes:figures-changed', choices);
  });
  return list;
}

export function heroesHandlers(services: Services): Handlers<HeroesRequests> {
  const list = (): LiveHeroList => services.shared(openLiveHeroList);
  seedHeroList(services.folder);
  return {
    'heroes:read': { input: v.undefined(), run: () => list().read() },
    'heroes:act': {
      input: v.object({
        action: actionSchema,
        revision: v.number(),
        figure: v.optional(figureChoiceSchema),
      }),
      run: ({ action, revision, figure }) => list().act(action, revision, figure),
    },
    'heroes:choose-import': {
      input: v.undefined(),
      async run(_, caller) {
        const path = await chooseFile(services, caller, IMPORT_FILTERS);
        if (path === undefined) return null;
        const bytes = readHeroBytes(path);
        const base64 = bytes.ok ? ok(Buffer.from(bytes.value).toString('base64')) : bytes;
        return { name: basename(path), base64 };
      },
    },
    'heroes:export': {
      input: v.undefined(),
      run: (_, caller) =>
        exportFile(services, caller, 'Heroes.csv', () =>
          Buffer.from(
            formatRosterCsv(list().read().heroes, csvConventionOf(app.getSystemLocale())),
          ),
        ),
    },
    'heroes:figures': { input: v.undefined(), run: () => services.shared(openHeroFigures).read() },
    'heroes:kept': { input: v.undefined(), run: () => keptLists(services.folder) },
    'heroes:drop-kept': { input: keptIdSchema, run: (id) => dropKeptList(services.folder, id) },
  };
}
