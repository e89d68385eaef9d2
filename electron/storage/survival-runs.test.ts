import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import type { Run } from '../../core/games/survival/run.ts';
import { exampleRun } from '../../core/testing/survival.ts';
import { DataFolder } from './data-folder.ts';
import { SurvivalRuns } from './survival-runs.ts';

const NOW = exampleRun().started;
const OWN = { kind: 'own', name: 'Kenji', character: 'samurai', seed: '' } as const;
const DAILY = { kind: 'daily', name: 'Kenji' } as const;
const ENDED = exampleRun({ actions: ['cave', 'abandon'] });

let path: string;

beforeEach(() => {
  path = mkdtempSync(join(tmpdir(), 'survival-'));
});

afterEach(() => {
  rmSync(path, { recursive: true });
});

/** As after a restart: it knows only what is in the files. */
function open(): SurvivalRuns {
  return new SurvivalRuns(new DataFolder(path));
}

function saved(): Run[] {
  return (JSON.parse(readFileSync(join(path, 'survival.json'), 'utf8')) as { data: Run[] }).data;
}

it('keeps each player’s run, with every action and hint', () => {
  open().start('Ti', OWN, NOW, 'A');
  open().start('__proto__', OWN, NOW, 'B');
  open().act('Ti', 'cave');
  open().countHint('Ti');
  expect(open().inPlay('TI')).toMatchObject({ seed: 'A', actions: ['cave'], hints: 1 });
  expect(open().inPlay('__proto__')).toMatchObject({ seed: 'B', actions: [], hints: 0 });
});

it('changes nothing for a refused action or start', () => {
  open().start('Ti', OWN, NOW, 'A');
  const before = saved();
  expect(open().act('Ti', 'strike')).toMatchObject({ error: { code: 'no-monster' } });
  expect(open().act('Teo', 'cave')).toMatchObject({ error: { code: 'no-run' } });
  expect(open().start('Ti', { ...OWN, name: '' }, NOW, 'B').ok).toBe(false);
  expect(saved()).toEqual(before);
});

it('gives no second first try to a player who starts over', () => {
  open().start('Ti', DAILY, NOW, 'A');
  open().start('Ti', DAILY, NOW, 'B');
  open().start('Ti', OWN, NOW, 'C');
  open().start('Ti', DAILY, NOW, 'D');
  expect(open().finished()).toMatchObject([
    { origin: 'daily', actions: ['abandon'] },
    { origin: 'daily-retry' },
    { origin: 'fresh' },
  ]);
  expect(open().inPlay('Ti')?.origin).toBe('daily-retry');
});

it.each([
  ['before it was filed', ''],
  ['while it was being filed', '{"version":1,"mode":"surv'],
  ['after it was filed', `${JSON.stringify({ version: 1, mode: 'survival', data: ENDED })}\n`],
])('files a run once when the app was killed %s', (_, games) => {
  writeFileSync(join(path, 'survival.json'), JSON.stringify({ version: 1, data: [ENDED] }));
  writeFileSync(join(path, 'games.jsonl'), games);
  expect(open().inPlay('Ti')).toBeUndefined();
  expect(open().finished()).toEqual([ENDED]);
  expect(saved()).toEqual([]);
});

it('counts a run once when joined files hold it twice', () => {
  const line = `${JSON.stringify({ version: 1, mode: 'survival', data: ENDED })}\n`;
  writeFileSync(join(path, 'games.jsonl'), line + line);
  expect(open().finished()).toEqual([ENDED]);
});

it('keeps a finished run in the save until the games file takes it', () => {
  mkdirSync(join(path, 'games.jsonl'));
  const runs = open();
  runs.start('Ti', OWN, NOW, 'A');
  runs.act('Ti', 'abandon');
  runs.start('Ti', OWN, NOW, 'B');
  expect(runs.finished()).toMatchObject([{ seed: 'A' }]);
  rmSync(join(path, 'games.jsonl'), { recursive: true });
  expect(open().finished()).toMatchObject([{ seed: 'A' }]);
  expect(saved()).toMatchObject([{ seed: 'B' }]);
});
