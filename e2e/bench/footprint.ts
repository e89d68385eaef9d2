// What the running game takes from the machine.
import { setTimeout as pause } from 'node:timers/promises';
import { withEmptyWindow, withGame, type App } from './app.ts';
import { PLAYING, startBattle } from './fights.ts';
import { atMostAsked, inRounds, median } from './rounds.ts';
import { atMost, formatMedians, type Row } from './row.ts';
import { PLAYER } from './samples.ts';

const ROUNDS = 3;
const READINGS = 5;
const SETTLE_MS = 3000;
const MINIMIZED_MS = 5000;

/** The median of a reading a second, once things have settled. */
async function megabytes(app: App): Promise<number> {
  await pause(SETTLE_MS);
  const readings: number[] = [];
  while (readings.length < READINGS) {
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
  for (let match = 0; match < times; match++) {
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
  const extraCpu = median(battleCpu) - median(emptyCpu);
  return [
    atMost(
      'Memory of all processes during a battle',
      { values: battle, bases: empty, unit: 'MB' },
      1.4,
    ),
    {
      what: 'CPU when minimized in mid-battle',
      medians: formatMedians({ values: battleCpu, bases: emptyCpu, unit: '% of a core' }),
      result: `${extraCpu.toFixed(1)}% more`,
      target: 'at most 1% more',
      holds: extraCpu <= 1,
    },
  ];
}

export async function longPlayRows(): Promise<Row[]> {
  const [early, late]: [number[], number[]] = [[], []];
  while (late.length < atMostAsked('ROUNDS', ROUNDS)) {
    await inBattle(async (app) => {
      await rematch(app, 20);
      early.push(await megabytes(app));
      await rematch(app, 180);
      late.push(await megabytes(app));
    });
  }
  return [
    atMost(
      'Memory after 200 matches, against after 20',
      { values: late, bases: early, unit: 'MB' },
      1.1,
    ),
  ];
}
