import { exampleRun, followHints, playedOut } from '../../core/testing/survival.ts';
import { solvePar } from '../../core/games/survival/analysis/par.ts';
import { SURVIVAL } from '../../core/games/survival/run.ts';
import { filedRuns } from '../../core/testing/runs.ts';
import { CHARACTERS } from '../../core/games/survival/tables.ts';
import type { App, Files, Page } from './app.ts';

/** On screen only while a fight plays. */
export const PLAYING = ['button', 'Pause'] as const;

/** Treant Protector, Trasex and Gondar, whose matches are long. */
export async function startBattle({ page }: App): Promise<Page> {
  await page.run('click', 'button', 'Arena');
  await page.run('click', 'button', 'Start');
  for (const hero of ['Treant Protector', 'Trasex', 'Gondar'])
    await page.run('click', 'button', hero);
  await page.run('click', 'button', 'Lock in');
  await page.run('shown', ...PLAYING);
  return page;
}

/** The longest duel there is: strength 1 and 500 hit points. */
export async function startDuel({ page }: App): Promise<Page> {
  await page.run('click', 'button', 'Duel');
  for (const [slider, key] of [
    ['Strength', 'Home'],
    ['Hit points', 'End'],
  ] as const) {
    await page.run('focus', 'label', slider);
    await page.press(key);
  }
  await page.run('click', 'button', 'Fight');
  return page;
}

export function wonRun(): Files {
  const data = playedOut(exampleRun(), followHints(solvePar(CHARACTERS.samurai)));
  return { 'games.jsonl': filedRuns(SURVIVAL, data) };
}

/** A live fight stops for the player at each turn. The replay of `wonRun` has its view, and never stops. */
export async function startRunReplay(app: App): Promise<Page> {
  await app.ask('openHistory');
  await app.history.run('click', '[role=tab]', 'Survival');
  await app.history.run('click', 'button', 'Replay');
  return app.history;
}
