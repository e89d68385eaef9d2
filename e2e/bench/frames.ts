import { withEmptyWindow, withGame, type App, type Files, type Page } from './app.ts';
import { PLAYING, startBattle, startDuel, startRunReplay, wonRun } from './fights.ts';
import { inRounds } from './rounds.ts';
import { atLeast, type Row } from './row.ts';
import { AT_TOP_SPEED } from './samples.ts';

const ROUNDS = 5;
const WATCHED_MS = 4000;
const NO_GPU = '--disable-gpu';

function oneBox(): Promise<number> {
  return withEmptyWindow(async ({ page }) => {
    await page.run('moveOneBox');
    return page.run('framesPerSecond', WATCHED_MS, 'p');
  }, NO_GPU);
}

function fight(start: (app: App) => Promise<Page>, files?: Files): () => Promise<number> {
  return () =>
    withGame(
      { ...AT_TOP_SPEED, ...files },
      async (app) => (await start(app)).run('framesPerSecond', WATCHED_MS, ...PLAYING),
      NO_GPU,
    );
}

export async function frameRows(): Promise<Row[]> {
  const { box, ...modes } = await inRounds(ROUNDS, {
    box: oneBox,
    Arena: fight(startBattle),
    Duel: fight(startDuel),
    Survival: fight(startRunReplay, wonRun()),
  });
  return Object.entries(modes).map(([mode, values]) =>
    atLeast(
      `Frames at top speed, with no GPU: ${mode}`,
      { values, bases: box, unit: 'a second' },
      0.9,
    ),
  );
}
