import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { describe, expect, test, vi } from 'vitest';
import { formatLogIso } from '../../core/history/log-time.ts';
import { listedMatches, sampleLog } from '../../core/testing/log-samples.ts';
import { temporaryFolder } from '../testing/temporary-folder.ts';
import { parseLaunch, playerArguments } from './launch-arguments.ts';
import { runCommand } from './run.ts';
import { printable, withProcessTerminal } from './terminal.ts';

const TI = 'Treant Protector;Trasex;Troll';
const TEO = 'Sniper;Lanaya;Naga Siren';
const EXAMPLE = [
  'match',
  '--a',
  TI,
  '--b',
  TEO,
  '--environment',
  'fire',
  '--name-a',
  'Ti',
  '--name-b',
  'Teo',
];

function openConsole(answers?: string[]) {
  const folder = temporaryFolder();
  async function run(...args: string[]) {
    const out = [];
    const err = [];
    const status = await runCommand(['--data-dir', folder, ...args], {
      print: (lines) => out.push(...lines),
      warn: (lines) => err.push(...lines),
      ask: answers && (() => Promise.resolve(answers.shift())),
    });
    return { status, out, err };
  }
  const json = async (...args: string[]) => JSON.parse((await run(...args, '--json')).out.join(''));
  function file(name: string, content: string) {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  }
  return { folder, run, json, file };
}

describe('match', () => {
  test('prints the result as text, and logs it', async () => {
    const { run, json } = openConsole();
    expect((await run(...EXAMPLE)).out).toEqual([
      'Ti win',
      'Team Ti - Team Teo',
      'Treant Protector;Wood;389.5;62;1.5;41.8 - Sniper;Fire;0;36;2;35.09',
      'Trasex;Metal;0;40;2;27 - Lanaya;Water;96;53;4;29',
      'Troll;Earth;330;52.8;2.5;14.85 - Naga Siren;Water;0;56;3;32',
      '',
      'Fire environment. 2 survivors to 1, after 745.95 ticks.',
    ]);
    const { matches } = await json('history');
    expect(matches).toEqual([
      { time: expect.stringMatching(/^\d{4}-.*T.*[+-]\d\d:\d\d$/), a: 'Ti', b: 'Teo', winner: 'a' },
    ]);
    expect((await json('history', '--at', matches[0].time)).matches).toEqual(matches);
  });

  test('gives exact numbers in JSON', async () => {
    const teams = ['--a', 'Ursa;Gondar;Trasex', '--b', 'Gondar;Ursa;Gyrycopter'];
    expect(
      await openConsole().json('match', ...teams, '--environment=Wood', '--minutes', '2'),
    ).toEqual({
      winner: 'a',
      environment: 'Wood',
      ticks: 1229,
      a: [
        { name: 'Ursa', health: 169.39 },
        { name: 'Gondar', health: 0 },
        { name: 'Trasex', health: 1.5425 },
      ],
      b: [
        { name: 'Gondar', health: 0 },
        { name: 'Ursa', health: 169.39 },
        { name: 'Gyrycopter', health: 0 },
      ],
    });
  });

  test('draws the same for the same seed', async () => {
    const { json } = openConsole();
    const first = await json('match', '--seed', '7');
    expect(await json('match', '--seed', '7')).toEqual(first);
    expect(await json('match', '--seed', '8')).not.toEqual(first);
    expect((await json('history')).matches.map(({ b }) => b)).toEqual(['NPC', 'NPC', 'NPC']);
  });

  test('asks a terminal for three numbers until it has a team', async () => {
    const { out, err } = await openConsole(['1 2 11', '1 1 2', '10, 2 9']).run('match', '--json');
    expect(err.slice(-2)).toEqual([
      '“11” is not a number from 1 to 10.',
      '“Sniper” can be in a team only once.',
    ]);
    expect(JSON.parse(out[0]).a.map(({ name }) => name)).toEqual(['Naga Siren', 'Troll', 'Luna']);
  });

  test('exits non-zero, with one line, when the log cannot be written', async () => {
    const { run, folder } = openConsole();
    mkdirSync(join(folder, 'Log.txt'));
    expect(await run('match')).toEqual({
      status: 1,
      out: [],
      err: ['hero-arena: Log.txt could not be saved: a folder or a device has its name.'],
    });
  });
});

describe('heroes', () => {
  test('lists what loads, reports the rest, and only reads the file', async () => {
    const { run, file } = openConsole();
    const content = '-- my heroes --\nSniper; fire; 454; 36; 2; 29; \nFrost;Ice;500;40;2;20\n';
    const path = file('mine.txt', content);
    const { status, out, err } = await run('heroes', '--heroes', path, '--json');
    expect(status).toBe(0);
    expect(JSON.parse(out[0])).toEqual({
      heroes: [{ name: 'Sniper', element: 'Fire', health: 454, attack: 36, defense: 2, speed: 29 }],
      problems: [{ line: 3, message: expect.stringMatching(/Wood.*Fire.*Earth.*Metal.*Water/) }],
    });
    expect(err).toEqual([expect.stringMatching(/^Line 3: /)]);
    expect(readFileSync(path, 'utf8')).toBe(content);
  });

  test.each([['heroes'], ['match'], ['solve']])('%s refuses an empty list', async (command) => {
    const { run, file } = openConsole();
    expect(await run(command, '--heroes', file('none.txt', ''))).toEqual({
      status: 2,
      out: [],
      err: [expect.stringMatching(/heroes/)],
    });
  });
});

test('history counts what it cannot read, and offers the nearest match', async () => {
  const { run, json, file } = openConsole();
  file(
    'Log.txt',
    '<9/5/0/14/6/2021><Ti><Troll, Luna, Ursa><NPC><Sniper, Lanaya, Gondar><Ti win>\n<torn',
  );
  expect(await json('history', '--at', '14/6/2021')).toEqual({
    matches: [{ time: '2021-06-14T09:05:00', a: 'Ti', b: 'NPC', winner: 'a' }],
    unreadable: 1,
  });
  expect((await run('history', '--at', '2021-06-15')).out.join('\n')).toMatch(
    /No match.*\n.*Troll, Luna, Ursa/,
  );
});

test('the analysis commands give the check values', async () => {
  const { json } = openConsole();
  expect(await json('odds', 'arena', '--a', TI, '--b', TI)).toEqual({ win: 0, draw: 1, loss: 0 });
  expect((await json('odds', 'duel', 'wizard+wand', 'elf', '--rolled')).first).toBeCloseTo(
    0.990664,
    6,
  );
  expect(await json('odds', 'dice', 'elf', 'dwarf')).toEqual({
    first: expect.closeTo(0.524835, 6),
  });
  expect(await json('odds', 'dice', 'elf', 'demon', '--hit-points', '1')).toEqual({ first: 0.5 });
  expect((await json('odds', 'survival', '1', '--days', '4')).win).toBeCloseTo(0.156829, 6);
  expect(await json('odds', 'survival', 'archer', '--days=2')).toEqual({ win: 0 });
  expect((await json('par', 'Samurai')).days).toBeCloseTo(6.5989, 4);
  const { exact, mix } = await json('solve');
  expect(exact).toBe(true);
  expect(mix.map(({ team }) => team.join()).sort()).toEqual([
    'Luna,Troll,Ursa',
    'Troll,Ursa,Luna',
    'Ursa,Luna,Troll',
  ]);
  for (const { weight } of mix) expect(weight).toBeCloseTo(1 / 3, 9);
});

test.each([
  ['fight', 'no command “fight”'],
  ['odds', 'odds arena, odds duel'],
  ['match --fast', 'no option --fast'],
  ['match --a', '--a needs a value'],
  ['match --seed --json', '--seed needs a value'],
  ['match --json=no', '--json takes no value'],
  ['match now', 'did not expect “now”'],
  ['match --a Troll;Luna', '--a: A team is 3 names'],
  ['match --b Troll;Luna;Bob', '--b: No hero is named “Bob”'],
  ['match --minutes 3', '1, 2, 5'],
  ['match --environment Ice', 'Wood, Fire, Earth, Metal, Water'],
  ['match --name-a npc', '--name-a: The computer'],
  ['match --heroes nowhere.txt', 'nowhere.txt does not exist'],
  ['history --at 31/2/2021', 'no such day'],
  ['odds arena --a Troll;Luna;Ursa', 'needs --b'],
  ['odds duel elf', 'needs KIND KIND'],
  ['odds duel elf orc', 'not a kind'],
  ['odds duel elf elf --strength -1', 'from 1 to 100'],
  ['odds dice elf orc', 'not a kind'],
  ['odds dice elf elf --hit-points 31', 'from 1 to 30'],
  ['odds dice elf elf --hit-points 0', 'from 1 to 30'],
  ['odds dice elf elf --hit-points 2.5', 'whole number'],
  ['odds survival samurai', 'needs --days N'],
  ['odds survival elf --days 5', 'not a character'],
  ['odds survival samurai --days 31', 'from 1 to 30'],
  ['odds survival samurai --days 0', 'from 1 to 30'],
  ['odds survival samurai --days 4.5', 'whole number'],
  ['par constructor', 'not a character'],
])('“%s” gets one line and status 2', async (line, cause) => {
  expect(await openConsole().run(...line.split(' '))).toEqual({
    status: 2,
    out: [],
    err: [expect.stringContaining(cause)],
  });
});

test.each(['heroes', 'match', 'history', 'odds arena', 'odds duel', 'odds dice', 'solve', 'par'])(
  '%s has help',
  async (name) => {
    const { status, out } = await openConsole().run(...name.split(' '), '--help');
    expect(status).toBe(0);
    expect(out.join('\n')).toMatch(
      new RegExp(`^Usage: hero-arena ${name} .*--data-dir DIR.*--json`, 's'),
    );
  },
);

test.each([
  ['ENOSPC', 1, 'hero-arena: The answer could not be written: the disk is full.\n'],
  ['EPIPE', 0, ''],
])('an answer that meets %s gives status %i', async (code, status, message) => {
  const stdout = new Writable({
    write(_chunk, _encoding, done) {
      done(Object.assign(new Error(code), { code }));
    },
  });
  const stderr = new PassThrough();
  const run = (terminal) => runCommand(['--version'], terminal);
  expect(await withProcessTerminal(run, { stdout, stderr })).toBe(status);
  expect(String(stderr.read() ?? '')).toBe(message);
});

describe('a long history', () => {
  const LINES = sampleLog(4500);

  async function list(accept: (chunk: string) => Error | undefined, ...options: string[]) {
    const { folder, file } = openConsole();
    file('Log.txt', `${LINES.join('\n')}\n?`);
    let mostWaiting = 0;
    const stdout = new Writable({
      write(chunk, _encoding, done) {
        mostWaiting = Math.max(mostWaiting, this.writableLength - chunk.length);
        setImmediate(done, accept(String(chunk)));
      },
    });
    const run = (terminal) => runCommand(['--data-dir', folder, 'history', ...options], terminal);
    const status = await withProcessTerminal(run, { stdout, stderr: new PassThrough() });
    return { status, mostWaiting };
  }

  test('is one line of JSON, written no faster than it is read', async () => {
    let out = '';
    const result = await list((chunk) => void (out += chunk), '--json');
    const matches = listedMatches(LINES).map((match) => ({
      time: formatLogIso(match),
      ...match.players,
      winner: match.winner,
    }));
    expect(out === `${JSON.stringify({ matches, unreadable: 1 })}\n`).toBe(true);
    expect(result).toEqual({ status: 0, mostWaiting: 0 });
  });

  test('has a line for each match', async () => {
    let out = '';
    await list((chunk) => void (out += chunk));
    expect(out.match(/^\d{4}-.* - .*(win|Draw)$/gm)).toHaveLength(LINES.length);
    expect(out.split('\n').slice(LINES.length)).toEqual(['1 line of Log.txt cannot be read.', '']);
  });

  test('ends quietly when its reader has had enough', async () => {
    const closed = vi.fn(() => Object.assign(new Error(), { code: 'EPIPE' }));
    expect((await list(closed, '--json')).status).toBe(0);
    expect(closed).toHaveBeenCalledOnce();
  });
});

test('controls are escaped for the terminal, and JSON still means the same', () => {
  const name = '\u001b[2J\u009b\u007f\u202e';
  expect(printable(name)).toBe(String.raw`\u001b[2J\u009b\u007f\u202e`);
  expect(JSON.parse(printable(JSON.stringify(name)))).toBe(name);
});

test.each([
  [
    'electron --inspect=0 --no-sandbox . --data-dir match',
    true,
    { dataDir: 'match', isConsole: false },
  ],
  ['electron . --no-sandbox heroes', true, { dataDir: undefined, isConsole: true }],
  [
    'hero-arena --ozone-platform=headless --data-dir=d par archer',
    false,
    { dataDir: 'd', isConsole: true },
  ],
  ['hero-arena --json', false, { dataDir: undefined, isConsole: true }],
  ['hero-arena --data-dir', false, { dataDir: undefined, isConsole: true }],
])('“%s” is told apart as game or console', (line, hasAppFolder, launch) => {
  expect(parseLaunch(playerArguments(line.split(' '), hasAppFolder))).toEqual(launch);
});
