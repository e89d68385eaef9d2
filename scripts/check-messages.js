import { readFileSync } from 'node:fs';
import { readCatalogs } from './messages/catalog.js';
import { translationFaults, usageFaults } from './messages/check.js';
import { main, SetupError } from './setup/commands.js';
import { filesIn } from './setup/folders.js';
import { fromRoot } from './setup/project.js';

const NOT_SHIPPED = /\.test\.ts$|[\\/](testing|generated|\.[^\\/]+)[\\/]/;

await main(async () => {
  const catalogs = readCatalogs(fromRoot('resources/messages'));
  const english = catalogs.get('en') ?? {};
  const sources = ['core', 'electron', 'renderer']
    .flatMap((folder) => filesIn(fromRoot(folder)))
    .filter(
      (file) => /\.(ts|svelte)$/.test(file) && !NOT_SHIPPED.test(file.slice(fromRoot('.').length)),
    )
    .map((file) => readFileSync(file, 'utf8'));
  const faults = [...catalogs].flatMap(([tag, catalog]) =>
    (tag === 'en' ? usageFaults(english, sources) : translationFaults(english, catalog)).map(
      (fault) => `${tag}: ${fault}`,
    ),
  );
  if (faults.length > 0) throw new SetupError(faults.join('\n'));
});
