import {
  appendFileSync,
  mkdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { DICE_DUEL } from '../../core/games/duel/dice/run.ts';
import { DUEL } from '../../core/games/duel/run.ts';
import { DEFAULT_DUEL_SETTINGS } from '../../core/games/duel/settings.ts';
import { solvePar } from '../../core/games/survival/analysis/par.ts';
import { CHARACTERS } from '../../core/games/survival/tables.ts';
import { bestsOf } from '../../core/runs/bests.ts';
import { SURVIVAL } from '../../core/games/survival/run.ts';
import { claimOn, playerOf } from '../../core/players/identity.ts';
import { diceSetup, exampleDice } from '../../core/testing/duel.ts';
import { filedRuns, savedRuns } from '../../core/testing/runs.ts';
import { exampleRun, followHints, playedOut } from '../../core/testing/survival.ts';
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

it('lets a restored run be played on after it has ended, and lists both endings', () => {
  const store = open();
  start(store, 'Ti', OWN, 'A');
  const backup = readFileSync(join(path, 'survival.json'));
  act(store, 'Ti', 'abandon');
  write('survival.json', backup);
  act(store, 'Ti', 'cave');
  act(store, 'Ti', 'abandon');
  expect(runsOf(open().history()).map(({ actions }) => actions)).toEqual([
    ['abandon'],
    ['cave', 'abandon'],
  ]);
});

it('keeps the win and its best when another PC abandoned the same run, in either order', () => {
  const won = playedOut(exampleRun({ seed: 'LANTERN' }), followHints(solvePar(CHARACTERS.samurai)));
  const given = { ...won, actions: [...won.actions.slice(0, 3), 'abandon'] };
  for (const runs of [
    [won, given],
    [given, won],
  ]) {
    write('games.jsonl', filedRuns(SURVIVAL, ...runs));
    const history = open().history();
    expect(history.map(({ outcome }) => outcome).sort()).toEqual(['abandoned', 'won']);
    expect(bestsOf(SURVIVAL, history)).toMatchObject([{ listed: { run: won } }]);
  }
});

it('joins a save that arrives with the run in play, which no impossible version displaces', () => {
  const store = open();
  const mine = start(store, 'Ti', OWN, 'A').value.run;
  const theirs = exampleRun({ actions: ['cave'] });
  write('survival.json', savedRuns(SURVIVAL, theirs, { ...mine, actions: ['strike'] }));
  act(store, 'Ti', 'mine');
  expect(runsOf(open().inPlay(who('Ti')))).toMatchObject([{ actions: ['mine'] }, theirs]);
});

it('offers the last good save in place of one that is cut short', () => {
  start(open(), 'Ti', OWN, 'A');
  act(open(), 'Ti', 'cave');
  truncateSync(join(path, 'survival.json'), 80);
  const folder = new DataFolder(path);
  const store = open(SURVIVAL, folder);
  expect(store.inPlay(who('Ti'))).toEqual([]);
  folder.answerOffer('survival.json', true);
  expect(runsOf(open().inPlay(who('Ti')))).toMatchObject([{ actions: ['cave'] }]);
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

  it('reads its lines in any order, and names those whose earlier line is lost', () => {
    open(DUEL).start(who('Ti'), NEW, elf('A'), now(), 'X');
    for (const name of 'BCD') act(open(DUEL), 'Ti', elf(name));
    const lines = readFileSync(join(path, 'games.jsonl'), 'utf8').trim().split('\n');
    write('games.jsonl', lines.toReversed().join('\n'));
    expect(opponentsIn(open(DUEL))).toEqual(['ABCD']);
    write('games.jsonl', lines.toSpliced(1, 1).join('\n'));
    const folder = new DataFolder(path);
    expect(opponentsIn(open(DUEL, folder))).toEqual(['A']);
    expect(folder.notices[0].message).toContain('lost an earlier line: lines 2 and 3');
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

it('lists no run of a deleted player, but for one against someone else', () => {
  const setup = diceSetup('seed', { a: 'demon', b: 'elf' });
  const dice = exampleDice(setup, ['abandon']);
  write('games.jsonl', filedRuns(SURVIVAL, ENDED) + filedRuns(DICE_DUEL, dice));
  const countWithout = (game, ...names) => {
    const known = names.map((name) => ({
      ...who(name),
      claims: [claimOn(name)],
      fate: { revision: 1, deleted: true },
    }));
    return new RunStore(new DataFolder(path), game, () => known).history().length;
  };
  expect([countWithout(SURVIVAL), countWithout(SURVIVAL, 'Ti')]).toEqual([1, 0]);
  expect(countWithout(DICE_DUEL, 'Ti')).toBe(1);
  expect(countWithout(DICE_DUEL, 'Ti', setup.rival.player)).toBe(0);
});
