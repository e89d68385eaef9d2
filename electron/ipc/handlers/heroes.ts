import { app } from 'electron';
import { basename } from 'node:path';
import * as v from 'valibot';
import { formatRoster, formatRosterCsv } from '../../../core/roster/format.ts';
import {
  figureChoiceSchema,
  heroChangesSchema,
  heroListSchema,
  rosterEditSchema,
} from '../../../core/roster/hero-schema.ts';
import {
  fileStemOf,
  rosterIdSchema,
  shelvedName,
  type RosterId,
} from '../../../core/roster/shelf.ts';
import { ok, type Result } from '../../../core/shared/result.ts';
import { csvConventionOf } from '../../../core/shared/spreadsheet.ts';
import type { Services } from '../../services.ts';
import type { DataFolder } from '../../storage/data-folder.ts';
import { openHeroFigures } from '../../storage/hero-figures.ts';
import { readHeroBytes, seedHeroList } from '../../storage/hero-list.ts';
import { dropKeptList, KEPT_LIST_ID, keptLists } from '../../storage/kept-lists.ts';
import { LiveShelf } from '../../storage/live-shelf.ts';
import { readLoggedFigures } from '../../storage/roster-copies.ts';
import { shelveRoster, type Place } from '../../storage/shelf.ts';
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

const namingSchema = v.object({ id: rosterIdSchema, name: v.string() });

function openShelf(folder: DataFolder, services: Services): LiveShelf {
  const shelf = new LiveShelf(folder, services.shared(openHeroFigures));
  folder.on('polled', () => shelf.look());
  shelf.on('change', (rosters) => {
    services.broadcast('shelf:changed', rosters);
  });
  shelf.on('list', (roster, state) => {
    services.broadcast('heroes:changed', { roster, state });
  });
  const own = shelf.list('own');
  if (own.ok) {
    own.value.on('figures', (choices) => {
      services.broadcast('heroes:figures-changed', choices);
    });
  }
  return shelf;
}

export function heroesHandlers(services: Services): Handlers<HeroesRequests> {
  const shelf = (): LiveShelf => services.shared(openShelf);
  const announced = (place: Result<Place>): Result<RosterId> => {
    shelf().look();
    return place.ok ? ok(place.value.id) : place;
  };
  seedHeroList(services.folder);
  return {
    'shelf:list': { input: v.undefined(), run: () => shelf().look() },
    'shelf:create': {
      input: v.object({ name: v.string(), heroes: heroListSchema }),
      run({ name, heroes }) {
        const bytes = Buffer.from(formatRoster(heroes));
        return announced(shelveRoster(services.folder, { name, bytes, figures: [] }));
      },
    },
    'shelf:copy': { input: namingSchema, run: ({ id, name }) => announced(shelf().copy(id, name)) },
    'shelf:rename': {
      input: namingSchema,
      run: ({ id, name }) => announced(shelf().rename(id, name)),
    },
    'shelf:delete': { input: rosterIdSchema, run: (id) => announced(shelf().delete(id)) },
    'shelf:undelete': {
      input: namingSchema,
      run: ({ id, name }) => announced(shelf().undelete(id, name)),
    },
    'heroes:read': {
      input: rosterIdSchema,
      run(id) {
        const list = shelf().list(id);
        return list.ok ? ok(list.value.read()) : list;
      },
    },
    'heroes:act': {
      input: v.object({
        roster: rosterIdSchema,
        action: actionSchema,
        revision: v.number(),
        figure: v.optional(figureChoiceSchema),
      }),
      run({ roster, action, revision, figure }) {
        const list = shelf().list(roster);
        return list.ok ? list.value.act(action, revision, figure) : list;
      },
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
      input: rosterIdSchema,
      run(id, caller) {
        const list = shelf().list(id);
        if (!list.ok) return list;
        const stem = id === 'own' ? 'Heroes' : fileStemOf(shelvedName(id));
        return exportFile(services, caller, `${stem}.csv`, () =>
          Buffer.from(
            formatRosterCsv(list.value.read().heroes, csvConventionOf(app.getSystemLocale())),
          ),
        );
      },
    },
    'heroes:logged-figures': {
      input: v.string(),
      run: (hash) => readLoggedFigures(services.folder, hash),
    },
    'heroes:figures': { input: v.undefined(), run: () => services.shared(openHeroFigures).read() },
    'heroes:kept': { input: v.undefined(), run: () => keptLists(services.folder) },
    'heroes:drop-kept': { input: keptIdSchema, run: (id) => dropKeptList(services.folder, id) },
  };
}
