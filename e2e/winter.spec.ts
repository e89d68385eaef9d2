import { replayRun } from '../core/games/survival/replay.ts';
import { dailyWinter, WINTER } from '../core/games/survival/winter/run.ts';
import { findWorld, start } from '../core/games/survival/winter/search.ts';
import { formatShare } from '../core/shared/numbers.ts';
import { filedRuns, firstSeeded, savedRuns } from '../core/testing/runs.ts';
import { followHints, playedOut } from '../core/testing/survival.ts';
import { exampleWinter } from '../core/testing/winter.ts';
import { button } from './support/arena.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/game.ts';
import { playAtTopSpeed, press, runsFiled, savedRun, theMap } from './support/survival.ts';

function bestPlayOn(seed: string, level: 1 | 5) {
  const found = findWorld({ seed, character: 'samurai', level });
  return {
    ...found,
    run: playedOut(exampleWinter(found.setup, { id: seed }), followHints(found.solver)),
  };
}

test('a Winter is won by keyboard, opens the next level, and is reviewed', async ({ game }) => {
  const { setup, chance, run } = bestPlayOn('LANTERN', 1);
  playAtTopSpeed(game);
  const page = await game.launch({ intros: true });
  await button(page, 'Survival').click();
  await button(page, 'Got it').click();
  await page.keyboard.press('v');
  await expect(page.getByRole('dialog', { name: 'How to beat the winter' })).toBeVisible();
  await checkScreen(page, 'winter-intro');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('radio', { name: /^Level 2/ })).toBeDisabled();
  await checkScreen(page, 'winter-camp');
  await page.getByRole('textbox', { name: 'Seed' }).fill('lantern');
  await page.keyboard.press('Enter');
  const forecast = page.getByRole('dialog', { name: `The snow comes in ${setup.lastDay} days` });
  await expect(forecast).toContainText(`is won ${formatShare(chance)} of the time`);
  await checkScreen(page, 'winter-forecast');
  await page.keyboard.press('Enter');
  await checkScreen(page, 'winter-map');
  await page.keyboard.press('h');
  await expect(page.getByRole('note', { name: 'Hint' })).toContainText(formatShare(chance));
  await checkScreen(page, 'winter-hint');

  let state = start(setup);
  const shown = new Set<string>();
  for (const action of run.actions) {
    state = await press(page, state, action);
    const isNew = !shown.has(state.place) && (state.visit ?? action === state.place);
    if (isNew) await checkScreen(page, `winter-${state.place}`);
    shown.add(state.place);
  }
  await expect(page.getByRole('heading', { name: 'Victory' })).toBeVisible();
  await expect(page.getByText('Level 2 is open')).toBeVisible();
  await checkScreen(page, 'winter-victory');
  expect(runsFiled(game)).toMatchObject([{ variant: 'winter', setup, actions: run.actions }]);

  await page.keyboard.press('v');
  await expect(page.getByRole('region', { name: 'In short' })).toHaveText(
    'You won, and every choice was the best.',
  );
  await page.keyboard.press('Escape');
  await button(page, 'New run').click();
  await expect(page.getByRole('radio', { name: /^Level 2/ })).toBeChecked();

  await page.keyboard.press('d');
  await button(page, 'To the map').click();
  const daily = savedRun(game, 'winter.json');
  expect(daily).toMatchObject({ origin: 'daily', setup: dailyWinter(daily?.setup.seed ?? '') });
  await page.keyboard.press('Escape');
  await button(page, 'Survival').click();
  await button(page, 'Start the run').waitFor();
  await page.keyboard.press('v');
  await expect(button(page, 'Continue')).toBeFocused();
  await checkScreen(page, 'winter-camp-in-play');
});

test('a Winter is lost to the last day, after a warning, and Review names the slip @long', async ({
  game,
}) => {
  const { setup } = findWorld({ seed: 'FROST', character: 'archer', level: 3 });
  const rests = Array<'safe-house'>(setup.lastDay - 3).fill('safe-house');
  game.write('winter.json', savedRuns(WINTER, exampleWinter(setup, { actions: rests })));
  playAtTopSpeed(game);
  const page = await game.launch();
  await button(page, 'Continue').click();
  await expect(page.getByText('No day to spare')).toBeVisible();
  await button(page, /^River/).focus();
  await checkScreen(page, 'winter-map-late');
  await page.keyboard.press('1');
  await expect(page.getByRole('dialog', { name: 'Lose the run?' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(theMap(page)).toBeVisible();
  expect(savedRun(game, 'winter.json')?.actions).toEqual(rests);

  await page.keyboard.press('4');
  await expect(page.getByText('You need this day')).toBeVisible();
  await checkScreen(page, 'winter-must-clear');
  await page.keyboard.press('l');
  await button(page, 'Do it anyway').click();
  await expect(theMap(page).or(button(page, 'Back to the map'))).toBeVisible();
  if (!(await theMap(page).isVisible())) await page.keyboard.press('Enter');
  await checkScreen(page, 'winter-too-late');
  await button(page, 'Wait for the snow').click();
  await expect(page.getByRole('heading', { name: 'Snowed in' })).toBeVisible();
  await checkScreen(page, 'winter-snowed-in');
  expect(runsFiled(game).map((run) => replayRun(run).state)).toMatchObject([
    { outcome: 'snowed-in', days: setup.lastDay },
  ]);

  await button(page, 'Review').click();
  await expect(page.getByRole('region', { name: 'In short' })).toHaveText(
    /You lost, and the choice that cost you most came on day \d+\./,
  );
  await expect(page.getByRole('option', { selected: true })).toContainText(
    /Rest at the Safe House\s*Blunder/,
  );
  await expect(page.getByText('Best was')).toBeVisible();
  await checkScreen(page, 'winter-review');
});

test('History has Winter’s bests, replays and Review, and Rules has its chapter @long', async ({
  game,
}) => {
  const unlucky = firstSeeded(
    (seed) => bestPlayOn(seed, 5).run,
    (run) => replayRun(run).state.outcome !== 'won',
  );
  const won = bestPlayOn('LANTERN', 1).run;
  game.write('games.jsonl', filedRuns(WINTER, won, unlucky));
  const page = await game.launch();
  const history = await game.openHistory();
  await history.getByRole('tab', { name: 'Winter' }).click();
  await expect(history.getByRole('option')).toHaveText([/Snowed in|Fell/, /Won in.*Counts/]);
  await expect(button(history, `Level 1: ${replayRun(won).state.days} days`)).toBeEnabled();
  await expect(history.getByText(/At start \d/)).toBeVisible();
  await checkScreen(history, 'winter-history');
  await button(history, 'Review').click();
  await expect(history.getByRole('region', { name: 'In short' })).toContainText(
    'You lost to luck alone',
  );
  await checkScreen(history, 'winter-review-luck');
  await history.keyboard.press('Escape');
  await button(history, 'Replay').click();
  await history.keyboard.press('End');
  await expect(history.getByRole('log')).toContainText(/are snowed in|You\s*fall/);
  await checkScreen(history, 'winter-replay');

  await button(page, 'Rules').click();
  await page.getByRole('tab', { name: 'Winter' }).click();
  await expect(page.getByRole('row', { name: /Wolf/ })).toContainText('for each one still waiting');
  await checkScreen(page, 'winter-rules');
});
