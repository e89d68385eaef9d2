import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { DUEL } from '../../core/games/duel/run.ts';
import { DEFAULT_DUEL_SETTINGS } from '../../core/games/duel/settings.ts';
import { SURVIVAL } from '../../core/games/survival/run.ts';
import { playerOf } from '../../core/players/identity.ts';
import { filedRuns, savedRuns } from '../../core/testing/runs.ts';
import { exampleRun } from '../../core/testing/survival.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';
import { DataFolder } from './data-folder.ts';
import { RunStore } from './run-store.ts';

const choices = { name: 'Kenji', character: 'samurai' };
const OWN = { seed: { typed: '' }, choices };
const DAILY = { seed: { daily: '2021-06-14' }, choices };
const ENDED = exampleRun({ actions: ['cave', 'abandon'] });

let path: string;
let seconds: number;

beforeEach(() => {
  path = temporaryFolder();
  seconds = 0;
});

const now = () => ({ ...ENDED.started, epochMs: ENDED.started.epochMs + 1000 * ++seconds });
/** As after a restart: it knows only what is in the files. */
const open = (game = SURVIVAL, folder = new DataFolder(path)) =>
  new RunStore(folder, game, () => []);
const who = (player) => playerOf([], { player });
const start = (store, player, wanted, seed) =>
  store.start(who(player), wanted, undefined, now(), seed);
const act = (store, player, action) =>
  store.act(who(player), store.inPlay(who(player))[0]?.key, action, now());
const runsOf = (listed) => listed.map(({ run }) => run);
const write = (name, text) => writeFileSync(join(path, name), text);
const saved = () => JSON.parse(readFileSync(join(path, 'survival.json'), 'utf8')).data;

it('keeps each player’s run, with every action, and a hint once', () => {
  start(open(), 'Ti', OWN, 'A');
  start(open(), '__proto__', OWN, 'B');
  const { key } = act(open(), 'Ti', 'cave').value;
  open().countHint(who('Ti'), key);
  open().countHint(who('Ti'), key);
  expect(runsOf(open().inPlay(who('TI')))).toMatchObject([
    { setup: { seed: 'A' }, actions: ['cave'], hints: 1 },
  ]);
  expect(runsOf(open().inPlay(who('__proto__')))).toMatchObject([
    { setup: { seed: 'B' }, actions: [], hints: 0 },
  ]);
});

it('changes nothing for a refused action or start', () => {
  const { key } = start(open(), 'Ti', OWN, 'A').value;
  act(open(), 'Ti', 'safe-house');
  const before = saved();
  expect(act(open(), 'Ti', 'strike')).toMatchObject({ error: { code: 'no-monster' } });
  expect(act(open(), 'Teo', 'cave')).toMatchObject({ error: { code: 'run-changed' } });
  expect(open().act(who('Ti'), key, 'cave', now())).toMatchObject({
    error: { code: 'run-changed' },
  });
  expect(start(open(), 'Ti', { ...OWN, choices: { ...choices, name: '' } }, 'B').ok).toBe(false);
  expect(saved()).toEqual(before);
});

it('gives no second first try to a player who starts over, and spends no other player’s', () => {
  for (const [index, wanted] of [DAILY, DAILY, OWN, DAILY].entries())
    start(open(), 'Ti', wanted, `S${index}`);
  expect(runsOf(open().history())).toMatchObject([
    { origin: 'daily', actions: ['abandon'] },
    { origin: 'daily-retry' },
    { origin: 'fresh' },
  ]);
  expect(runsOf(open().inPlay(who('Ti')))).toMatchObject([{ origin: 'daily-retry' }]);
  expect(start(open(), 'Teo', DAILY, 'E').value.run.origin).toBe('daily');
});

it.each([
  ['before it was filed', ''],
  ['while it was being filed', '{"version":2,"mode":"surv'],
  ['after it was filed', filedRuns(SURVIVAL, ENDED)],
])('files a run once when the app was killed %s', (_, games) => {
  write('survival.json', savedRuns(SURVIVAL, ENDED));
  write('games.jsonl', games);
  expect(open().inPlay(who('Ti'))).toEqual([]);
  expect(runsOf(open().history())).toEqual([ENDED]);
  expect(saved()).toEqual([]);
});

it('counts a run once when joined files hold it twice, and lists two endings of one run', () => {
  const other = { ...ENDED, actions: ['mine', 'abandon'] };
  write('games.jsonl', filedRuns(SURVIVAL, ENDED, ENDED));
  expect(runsOf(open().history())).toEqual([ENDED]);
  write('survival.json', savedRuns(SURVIVAL, other));
  expect(runsOf(open().history())).toEqual([ENDED, other]);
});

it('keeps a finished run in the save until the games file takes it', () => {
  mkdirSync(join(path, 'games.jsonl'));
  const store = open();
  start(store, 'Ti', OWN, 'A');
  act(store, 'Ti', 'abandon');
  start(store, 'Ti', OWN, 'B');
  expect(runsOf(store.history())).toMatchObject([{ setup: { seed: 'A' } }]);
  rmSync(join(path, 'games.jsonl'), { recursive: true });
  expect(runsOf(open().history())).toMatchObject([{ setup: { seed: 'A' } }]);
  expect(saved()).toMatchObject([{ setup: { seed: 'B' } }]);
});

it('migrates a save of version 1, and keeps a key that it does not know', () => {
  const { setup, id, player, origin, started } = ENDED;
  const old = { id, player, ...setup, origin, started, actions: ['cave'], hints: 2, mood: 'grim' };
  write('survival.json', JSON.stringify({ version: 1, data: [old] }));
  act(open(), 'Ti', 'leave');
  expect(saved()).toMatchObject([
    { variant: 'classic', rules: 1, setup, actions: ['cave', 'leave'], hints: 2, mood: 'grim' },
  ]);
});

it('sets a damaged or impossible run aside, and leaves one under newer rules in its place', () => {
  const [sound, newer] = [exampleRun(), exampleRun({ id: 'newer', rules: 2 })];
  const bad = [exampleRun({ id: 'impossible', actions: ['strike'] }), { id: 'damaged' }];
  write('survival.json', savedRuns(SURVIVAL, ...bad, sound, newer));
  const folder = new DataFolder(path);
  expect(runsOf(open(SURVIVAL, folder).inPlay(who('Ti')))).toEqual([sound]);
  expect(folder.notices).toHaveLength(1);
  act(open(), 'Ti', 'cave');
  expect(saved().map(({ id }) => id)).toEqual(['newer', 'example']);
  expect(
    readFileSync(join(path, 'runs.damaged.jsonl'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual(bad);
});

describe('an endless game', () => {
  const elf = (name) => ({ name, kind: 'elf' });
  const NEW = {
    seed: { typed: '' },
    choices: { settings: DEFAULT_DUEL_SETTINGS, first: elf('__proto__') },
  };
  const opponentsIn = (store) =>
    store.history().map(({ run }) => run.actions.map(({ name }) => name).join(''));

  it('has an action on disk at once, but lists it only when it has been watched', () => {
    const store = open(DUEL);
    store.holdBack(store.start(who('Ti'), NEW, elf('A'), now(), 'X').value);
    expect(opponentsIn(store)).toEqual([]);
    expect([store.reveal(), store.reveal()]).toEqual([true, false]);

    store.holdBack(act(store, 'Ti', elf('B')).value);
    expect(opponentsIn(store)).toEqual(['A']);
    expect(opponentsIn(open(DUEL))).toEqual(['AB']);
    store.reveal();
    expect(opponentsIn(store)).toEqual(['AB']);
  });

  it('is two games once it has been continued on two PCs, and the latest goes on', () => {
    const games = join(path, 'games.jsonl');
    open(DUEL).start(who('Ti'), NEW, elf('A'), now(), 'X');
    const shared = readFileSync(games);
    act(open(DUEL), 'Ti', elf('B'));
    const other = readFileSync(games);
    writeFileSync(games, shared);
    act(open(DUEL), 'Ti', elf('C'));
    appendFileSync(games, other);
    act(open(DUEL), 'Ti', elf('D'));
    expect(opponentsIn(open(DUEL))).toEqual(['AB', 'ACD']);
  });
});
