// How long the player waits: for the app, the history and the pick screen.
import { setTimeout as pause } from 'node:timers/promises';
import { withEmptyWindow, withGame, withGameAgain, type App } from './app.ts';
import { inRounds } from './rounds.ts';
import { withinS, type Row } from './row.ts';
import { heroListOf, logOf, MANY_HEROES, MANY_MATCHES, PLAYER } from './samples.ts';

const ROUNDS = 9;
/** One from the middle of the sample log. */
const WANTED_TIME = '2027-02-26 21:05:09';

async function launchTime(app: App): Promise<number> {
  return (await app.page.run('painted')) - app.launchedAt;
}

async function homeTime(app: App): Promise<number> {
  await app.page.run('shown', 'button', 'Arena');
  return (await app.page.run('usable')) - app.launchedAt;
}

/** S, in milliseconds. */
export function yardstick(): Promise<number> {
  return withEmptyWindow(launchTime);
}

export async function historyTime(app: App): Promise<number> {
  const started = await app.ask<number>('openHistory');
  return (await app.history.run('shown', '[role=option]', 'Ti')) - started;
}

async function lookUpTime(app: App): Promise<number> {
  await historyTime(app);
  await pause(1000);
  const started = await app.history.run('type', 'input', WANTED_TIME);
  return (await app.history.run('shown', '[role=option]', WANTED_TIME)) - started;
}

/** From the click on Home, with Start pressed as soon as it is there. */
async function pickTime({ page }: App): Promise<number> {
  const started = await page.run('click', 'button', 'Arena');
  await page.run('click', 'button', 'Start');
  return (await page.run('shown', 'button', 'Hero 1')) - started;
}

export async function waitingRows(): Promise<Row[]> {
  const longLog = { ...PLAYER, 'Log.txt': logOf(MANY_MATCHES) };
  const longList = { ...PLAYER, 'ListHero.txt': heroListOf(MANY_HEROES) };
  const { s, ...ms } = await inRounds(ROUNDS, {
    s: yardstick,
    home: () => withGame(PLAYER, homeTime),
    homeAgain: () => withGameAgain(PLAYER, homeTime),
    homeWithLog: () => withGame(longLog, homeTime),
    history: () => withGame(longLog, historyTime),
    lookUp: () => withGame(longLog, lookUpTime),
    pick: () => withGame(longList, pickTime),
  });
  return [
    withinS('Launch to a usable home screen', ms.home, s, 1.25),
    withinS('The same with 100,000 matches in Log.txt', ms.homeWithLog, s, 1.3),
    withinS('A second launch, with the caches of the first', ms.homeAgain, s, 1.2),
    withinS('History window usable, with 100,000 matches', ms.history, s, 1),
    withinS('Looking one of them up by time', ms.lookUp, s, 0.1),
    withinS('Pick screen usable, with 10,000 heroes', ms.pick, s, 0.5),
  ];
}
