// How fast the Campaign is.
import { setTimeout as pause } from 'node:timers/promises';
import { start } from '../../core/games/campaign/actions.ts';
import { playRun, tactician } from '../../core/games/campaign/bots/bot.ts';
import { strategist } from '../../core/games/campaign/bots/strategist.ts';
import { foresee, gridOf } from '../../core/games/campaign/forecast.ts';
import { CAMPAIGN } from '../../core/games/campaign/run.ts';
import { foughtIn, type Fought } from '../../core/games/campaign/story.ts';
import { MAX_LEVEL } from '../../core/games/campaign/tables.ts';
import { range } from '../../core/shared/lists.ts';
import { firstSeeded, savedRuns } from '../../core/testing/runs.ts';
import { exampleRun } from '../../core/testing/survival.ts';
import { withGame, type App, type Files } from './app.ts';
import { inRounds, median } from './rounds.ts';
import { atMost, withinS, type Row } from './row.ts';
import { PLAYER } from './samples.ts';
import { yardstick } from './waiting.ts';

const ROUNDS = 3;
const FRAME_MS = 1000 / 60;

function timed(job: () => void): number {
  const started = performance.now();
  job();
  return performance.now() - started;
}

/** The median of a few tries, so that the slowest battle is not just the one that met a pause. */
function lineupMs({ before, battle }: Fought): number {
  const once = (): void => {
    // A copy, since a state's battlefield is kept once it has been worked out.
    const state = { ...before };
    gridOf(state);
    foresee(state, battle.lineup);
  };
  return median(range(5).map(() => timed(once)));
}

/** A run that stands before its last boss. */
function atLastStop(): Files {
  const { setup, actions } = firstSeeded(
    (seed) => {
      const setup = { seed, level: 1, opened: [] };
      return { setup, ...playRun(start(setup), strategist) };
    },
    ({ state }) => state.phase.kind === 'over' && state.phase.outcome === 'won',
  );
  const run = { ...exampleRun(), variant: 'campaign', setup, actions: actions.slice(0, -1) };
  return { ...PLAYER, 'campaign.json': savedRuns(CAMPAIGN, run) };
}

async function continueTime({ page }: App): Promise<number> {
  await page.run('shown', 'button', 'Continue');
  await pause(1000);
  const started = await page.run('click', 'button', 'Continue');
  return (await page.run('shown', 'button', 'To battle')) - started;
}

export async function campaignRows(): Promise<Row[]> {
  // The last level hides the most, so each figure is worked out for up to ten cases.
  const battles = range(10).flatMap((number) =>
    foughtIn(playRun(start({ seed: `BENCH-${number}`, level: MAX_LEVEL }), strategist)),
  );
  const files = atLastStop();
  const { s, runs, slowest, resumed } = await inRounds(ROUNDS, {
    s: yardstick,
    resumed: () => withGame(files, continueTime),
    runs: () =>
      timed(() => {
        for (const number of range(2000))
          playRun(start({ seed: `BENCH-${number}`, level: 1 }), tactician);
      }),
    slowest: () => Math.max(...battles.map(lineupMs)),
  });
  const frames = slowest.map(() => FRAME_MS);
  return [
    atMost(
      'Campaign: the slowest grid and forecast, against a frame',
      { values: slowest, bases: frames, unit: 'ms' },
      1,
    ),
    withinS('Campaign: Continue, at the last stop', resumed, s, 0.25),
    withinS('Campaign: the Tactician’s 2,000 runs', runs, s, 60),
  ];
}
