import { basename } from 'node:path';
import * as v from 'valibot';
import { formatRosterCsv } from '../../../core/roster/format.ts';
import { heroListSchema, rosterEditSchema } from '../../../core/roster/hero-schema.ts';
import { parseRoster } from '../../../core/roster/parse.ts';
import type { Services } from '../../services.ts';
import type { DataFolder } from '../../storage/data-folder.ts';
import { figureChoiceSchema, openHeroFigures, withFigure } from '../../storage/hero-figures.ts';
import { readHeroFile, seedHeroList } from '../../storage/hero-list.ts';
import { LiveHeroList } from '../../storage/live-hero-list.ts';
import { chooseFile, exportFile } from '../../windows/file-dialogs.ts';
import type { HeroesRequests } from '../channels/heroes.ts';
import type { Handlers } from '../handler.ts';

const IMPORT_FILTERS = [
  { name: 'Hero lists', extensions: ['txt', 'csv', 'tsv'] },
  { name: 'All files', extensions: ['*'] },
];

const actionSchema = v.union([
  v.object({ kind: v.picklist(['undo', 'restore-stock', 'restore-last-good']) }),
  v.object({ kind: v.literal('replace'), heroes: heroListSchema }),
  rosterEditSchema,
]);

function openLiveHeroList(folder: DataFolder, services: Services): LiveHeroList {
  const list = new LiveHeroList(folder);
  list.watch();
  list.read();
  list.on('change', (state) => {
    services.broadcast('heroes:changed', state);
  });
  return list;
}

export function heroesHandlers(services: Services): Handlers<HeroesRequests> {
  const list = (): LiveHeroList => services.shared(openLiveHeroList);
  seedHeroList(services.folder);
  return {
    'heroes:read': { input: v.undefined(), run: () => list().read() },
    'heroes:act': {
      input: v.object({ action: actionSchema, revision: v.number() }),
      run: ({ action, revision }) => list().act(action, revision),
    },
    'heroes:choose-import': {
      input: v.undefined(),
      async run(_, caller) {
        const path = await chooseFile(services, caller, IMPORT_FILTERS);
        return path === undefined ? null : { name: basename(path), roster: readHeroFile(path) };
      },
    },
    'heroes:read-dropped': {
      input: v.string(),
      run: (base64) => parseRoster(Buffer.from(base64, 'base64')),
    },
    'heroes:export': {
      input: v.undefined(),
      run: (_, caller) =>
        exportFile(services, caller, 'Heroes.csv', () =>
          Buffer.from(formatRosterCsv(list().read().heroes)),
        ),
    },
    'heroes:figures': { input: v.undefined(), run: () => services.shared(openHeroFigures).read() },
    'heroes:choose-figure': {
      input: figureChoiceSchema,
      run(choice) {
        const choices = services.shared(openHeroFigures).update((old) => withFigure(old, choice));
        services.broadcast('heroes:figures-changed', choices);
        return undefined;
      },
    },
  };
}
