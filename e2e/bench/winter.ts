// How long a player waits for a Winter world.
import { CHARACTER_IDS } from '../../core/games/survival/tables.ts';
import { LEVELS } from '../../core/games/survival/winter/levels.ts';
import { findWorld, type WinterChoice } from '../../core/games/survival/winter/public.ts';
import { WINTER } from '../../core/games/survival/winter/run.ts';
import { replayRun } from '../../core/games/survival/replay.ts';
import { itemAt, range } from '../../core/shared/lists.ts';
import { filedRuns, firstSeeded } from '../../core/testing/runs.ts';
import { followHints, playedOut } from '../../core/testing/survival.ts';
import { exampleWinter } from '../../core/testing/winter.ts';
import { withGame, type App, type Files } from './app.ts';
import { coldCost } from './cold.ts';
import { atMostAsked, inRounds, median } from './rounds.ts';
import { withinS, type Row } from './row.ts';
import { PLAYER } from './samples.ts';
import { yardstick } from './waiting.ts';

const SEEDS = atMostAsked('SEEDS', 200);
const ROUNDS = 5;

/** A player who has won every level but the last, and so may choose any. */
function withAllLevels(): Files {
  const wins = LEVELS.slice(0, -1).map((level) =>
    firstSeeded(
      (seed) => {
        const { setup, solver } = findWorld({ seed, character: 'samurai', level });
        return playedOut(exampleWinter(setup, { id: `level-${level}` }), followHints(solver));
      },
      (run) => replayRun(run).state.outcome === 'won',
    ),
  );
  return { ...PLAYER, 'games.jsonl': filedRuns(WINTER, ...wins) };
}

/** From the press that starts the run to its forecast, which needs the solved world. */
async function waitingTime(
  { page }: App,
  { seed, character, level }: WinterChoice,
): Promise<number> {
  await page.run('click', 'button', 'Survival');
  await page.run('shown', 'input[name=character]');
  await page.press('v');
  await page.run('click', 'input[name=level]:enabled', `Level ${level}`);
  await page.run('click', `input[name=character][aria-label=${character} i]`);
  await page.run('type', 'input[placeholder]', seed);
  const started = await page.run('click', 'button[type=submit]');
  return (await page.run('shown', '[role=dialog]', 'The snow comes')) - started;
}

export async function winterRows(): Promise<Row[]> {
  const choices = range(SEEDS).map((index): WinterChoice => ({
    seed: `BENCH-${index}`,
    character: itemAt(CHARACTER_IDS, index % CHARACTER_IDS.length),
    level: itemAt(LEVELS, index % LEVELS.length),
  }));
  const times = choices.map((choice) => coldCost('winter', JSON.stringify(choice)).ms);
  const files = withAllLevels();
  const inWindow = (ms: number) => () =>
    withGame(files, (app) => waitingTime(app, itemAt(choices, times.indexOf(ms))));
  const { s, usual, slowest } = await inRounds(ROUNDS, {
    s: yardstick,
    usual: inWindow(median(times)),
    slowest: inWindow(Math.max(...times)),
  });
  return [
    withinS('From the start of a Winter to its solved world, the median seed', usual, s, 2),
    withinS(`The same for the slowest of ${SEEDS} seeds`, slowest, s, 5),
  ];
}
