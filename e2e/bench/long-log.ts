// What a million matches and 10,000 runs cost.
import { spawnSync } from 'node:child_process';
import { statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { RUN_GAMES } from '../../core/games/index.ts';
import { NO_FILTER } from '../../core/history/filter.ts';
import { newPlayerId } from '../../core/players/identity.ts';
import { readRange } from '../../electron/storage/read-file.ts';
import { inFolder, ROOT, withGame, type App, type Files } from './app.ts';
import { startBattle } from './fights.ts';
import { longLog, manyRuns } from './long-samples.ts';
import { inRounds, median } from './rounds.ts';
import { withinS, type Row } from './row.ts';
import { PLAYER } from './samples.ts';
import { historyTime, yardstick } from './waiting.ts';

const ROUNDS = 5;
const MATCHES = 1_000_000;
const RUNS = 10_000;
const MOST_MEGABYTES = 400;
const PATIENCE_SECONDS = 60;
const ANY = { ...NO_FILTER, time: '' };

/** All that goes through the log or the runs. Home has made its own requests by then. */
function requests(): [channel: string, input?: unknown][] {
  const searches = [{}, { player: 'e', hero: 'r', outcome: 'win' }, { time: '13:05' }];
  return [
    ['history:achievements'],
    ['history:recent-teams', { player: 'Ti' }],
    ['history:stats', { player: 'Ti' }],
    ...searches.map((search): [string, unknown] => [
      'history:page',
      { search: { ...ANY, ...search }, start: 0, count: 150 },
    ]),
    ...RUN_GAMES.flatMap(({ id }): [string, unknown][] => [
      ['runs:standing', { game: id }],
      ['runs:history', { game: id, start: 0 }],
    ]),
    ['players:change', { type: 'rename', id: newPlayerId('Ti'), name: 'Tim' }],
    ['history:achievements'],
    ['history:export', ANY],
    ['backup:save'],
  ];
}

function linesAfter(start: number, path: string): number {
  return String(readRange(path, start, statSync(path).size)).split('\n').length - 1;
}

/** As if an older copy were restored just before a rematch. Both matches must reach the log. */
async function loseMatchesAfter(size: number, log: string, { page }: App): Promise<void> {
  truncateSync(log, size);
  await page.run('click', 'button', 'Rematch');
  for (let waited = 0; linesAfter(size, log) < 2; waited++) {
    if (waited === PATIENCE_SECONDS) throw new Error('The lost match did not come back.');
    await pause(1000);
  }
}

async function longestBlock(app: App): Promise<number> {
  const { page } = app;
  const log = join(app.folder, 'Log.txt');
  const { size } = statSync(log);
  await page.run('request', 'history:achievements');
  await startBattle(app);
  await page.run('click', 'button', 'Skip to the end');
  await historyTime(app);
  await inFolder({}, async (folder) => {
    await app.ask('saveAs', join(folder, 'saved'));
    for (const [channel, input] of requests()) await page.run('request', channel, input);
  });
  await loseMatchesAfter(size, log, app);
  await page.run('request', 'history:achievements');
  return app.ask('longestBlock');
}

function jsonMegabytes(files: Files): Promise<number> {
  return inFolder(files, (folder) => {
    const probe = ['--require', join(ROOT, 'e2e', 'bench', 'peak-memory.cjs')];
    const command = [join(ROOT, 'bin', 'hero-arena.js'), 'history', '--json', '--data-dir', folder];
    const { stdout, stderr } = spawnSync(process.execPath, [...probe, ...command], {
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    const { matches } = JSON.parse(stdout) as { matches: unknown[] };
    if (matches.length !== MATCHES) throw new Error(`It listed ${matches.length} matches.`);
    return Number(stderr.split('\n').at(-1)) / 1024;
  });
}

export async function longLogRows(): Promise<Row[]> {
  const log = { ...PLAYER, 'Log.txt': longLog(MATCHES) };
  const { s, firstRows } = await inRounds(ROUNDS, {
    s: yardstick,
    firstRows: () => withGame(log, historyTime),
  });
  const career = { ...log, 'games.jsonl': manyRuns(RUNS) };
  const block = await withGame(career, longestBlock, '--time-blocks');
  const megabytes = await jsonMegabytes(log);
  return [
    withinS('History’s first rows, with a million matches', firstRows, s, 1),
    withinS('The main process’s longest block, with 10,000 runs too', [block], [median(s)], 0.25),
    {
      what: 'Memory of history --json for a million matches',
      medians: '',
      result: `${Math.round(megabytes)} MB`,
      target: `at most ${MOST_MEGABYTES} MB`,
      holds: megabytes <= MOST_MEGABYTES,
    },
  ];
}
