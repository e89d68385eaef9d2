import { execFile } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import Papa from 'papaparse';
import { formatLogLine } from '../core/history/log-line.ts';
import { FULL_RECORD } from '../core/testing/log-samples.ts';
import { ensureLibreOffice } from '../scripts/setup/system.js';
import { button } from './support/arena.ts';
import { expect, test, type Game } from './support/game.ts';
import { openHeroes } from './support/heroes.ts';

const NAMES = ['Işıl Ağaç', 'Rồng, "Lửa"', '=1+1'];
const SYSTEMS = [
  { locale: 'en_US', languageId: 1033, separator: ',', stats: '1200.5,47.25,1.5,30' },
  { locale: 'tr_TR', languageId: 1055, separator: ';', stats: '1200,5;47,25;1,5;30' },
];

/** Opens both exports as a spreadsheet on that system does, and saves them with all text in quotes. */
async function resave(game: Game, { locale, languageId, separator }: (typeof SYSTEMS)[number]) {
  const options = `${separator.charCodeAt(0)},34,76,1,,${languageId}`;
  await promisify(execFile)(
    'soffice',
    [
      `-env:UserInstallation=${pathToFileURL(join(tmpdir(), `hero-arena-calc-${locale}`)).href}`,
      '--headless',
      `--infilter=Text - txt - csv (StarCalc):${options}`,
      ...['--convert-to', `csv:Text - txt - csv (StarCalc):${options},true`],
      ...['--outdir', game.path('resaved'), game.path('heroes.csv'), game.path('matches.csv')],
    ],
    { env: { ...process.env, LC_ALL: `${locale}.UTF-8` } },
  );
}

test.beforeAll(async () => {
  test.setTimeout(600_000);
  test.skip(!(await ensureLibreOffice()), 'LibreOffice is not on the path.');
});

for (const system of SYSTEMS) {
  test(`both exports pass through LibreOffice in ${system.locale}`, async ({ game }) => {
    const { locale, separator: delimiter, stats } = system;
    const players = { a: 'İpek; "Su", Jr', b: '=1+1' };
    game.write('ListHero.txt', NAMES.map((name) => `${name};Fire;1200.5;47.25;1.5;30\n`).join(''));
    game.write('Log.txt', formatLogLine({ ...FULL_RECORD, players }));
    game.write('settings.json', JSON.stringify({ version: 1, data: { language: 'en' } }));
    const page = await game.launch({ env: { LC_ALL: `${locale}.UTF-8`, LANGUAGE: '' } });
    // Only Linux takes its region from the environment.
    if (process.platform !== 'linux') {
      await game.app.evaluate(
        ({ app }, tag) => {
          app.getSystemLocale = () => tag;
        },
        locale.replace('_', '-'),
      );
    }
    await openHeroes(page);
    await game.answerFileDialogs(game.path('heroes.csv'));
    await button(page, 'Export').click();
    await expect(page.getByRole('main')).toContainText('Exported 3 heroes');
    const history = await game.openHistory();
    await game.answerFileDialogs(game.path('matches.csv'));
    await button(history, 'Export CSV').click();
    await expect(history.getByText('Exported 1 match')).toBeVisible();

    await resave(game, system);
    // With no quotes around them, the stats were taken for numbers.
    expect(game.read('resaved/heroes.csv')).toContain(
      `"Işıl Ağaç"${delimiter}"Fire"${delimiter}${stats}`,
    );
    const cellsOf = (name: string) =>
      Papa.parse(game.read(name), { delimiter, skipEmptyLines: true }).data;
    const matches = cellsOf('resaved/matches.csv');
    expect(matches).toEqual(cellsOf('matches.csv'));
    expect(matches[1]).toHaveLength(14);
    expect(matches[1]).toEqual(expect.arrayContaining(['2021-06-14 13:05:09', players.a, "'=1+1"]));

    await game.answerFileDialogs(game.path('resaved/heroes.csv'));
    await button(page, 'Import').click();
    await expect(page.getByRole('list', { name: 'Summary' })).toHaveText('3 Unchanged');
  });
}
