// What the running game takes from the machine.
import { setTimeout as pause } from 'node:timers/promises';
import { range } from '../../core/shared/lists.ts';
import { withEmptyWindow, withGame, type App } from './app.ts';
import { PLAYING, startBattle } from './fights.ts';
import { inRounds, median } from './rounds.ts';
import { atMost, formatMedians, type Row } from './row.ts';
import { PLAYER } from './samples.ts';

const ROUNDS = 3;
const SETTLE_MS = 3000;
const MINIMIZED_MS = 5000;

/** The median of a reading a second, once things have settled. */
async function megabytes(app: App): Promise<number> {
  await pause(SETTLE_MS);
  const readings: number[] = [];
  for (const _second of range(5)) {
    readings.push((await app.usage()).megabytes);
    await pause(1000);
  }
  return median(readings);
}

/** In percent of one core. */
async function minimizedCpu(app: App): Promise<number> {
  await app.ask('minimize');
  await pause(SETTLE_MS);
  const before = await app.usage();
  await pause(MINIMIZED_MS);
  return (((await app.usage()).cpuSeconds - before.cpuSeconds) / (MINIMIZED_MS / 1000)) * 100;
}

function inBattle<Value>(measure: (app: App) => Promise<Value>): Promise<Value> {
  return withGame(PLAYER, async (app) => {
    // A key starts the music.
    await app.page.press('Shift');
    await startBattle(app);
    return measure(app);
  });
}

async function rematch({ page }: App, times: number): Promise<void> {
  for (const _match of range(times)) {
    await page.run('click', 'button', 'Skip to the end');
    await page.run('click', 'button', 'Rematch');
    await page.run('shown', ...PLAYING);
  }
}

export async function footprintRows(): Promise<Row[]> {
  const { empty, battle, emptyCpu, battleCpu } = await inRounds(ROUNDS, {
    empty: () => withEmptyWindow(megabytes),
    battle: () => inBattle(megabytes),
    emptyCpu: () => withEmptyWindow(minimizedCpu),
    battleCpu: () => inBattle(minimizedCpu),
  });
  return [
    atMost(
      'Memory of all processes during a battle',
      `${battle.toFixed(0)} MB, empty ${empty.toFixed(0)} MB`,
      battle / empty,
      1.4,
    ),
    {
      what: 'CPU when minimized in mid-battle',
      measured: `${battleCpu.toFixed(2)}% of a core, empty ${emptyCpu.toFixed(2)}%`,
      result: `${(battleCpu - emptyCpu).toFixed(2)}% more`,
      target: 'at most 1% more',
      holds: battleCpu - emptyCpu <= 1,
    },
  ];
}

export async function longPlayRows(): Promise<Row[]> {
  const [early, late]: [number[], number[]] = [[], []];
  for (const _round of range(ROUNDS)) {
    await inBattle(async (app) => {
      await rematch(app, 20);
      early.push(await megabytes(app));
      await rematch(app, 180);
      late.push(await megabytes(app));
    });
  }
  const measured = `${median(late).toFixed(0)} MB, against ${median(early).toFixed(0)} MB`;
  return [
    atMost(
      'Memory after 200 matches, against after 20',
      measured,
      median(late) / median(early),
      1.1,
    ),
  ];
}
