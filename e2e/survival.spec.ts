import { renameSync } from 'node:fs';
import { choicesIn, type Action } from '../core/games/survival/actions.ts';
import { solvePar } from '../core/games/survival/analysis/par.ts';
import { attackCouldKill } from '../core/games/survival/fight.ts';
import { replayRun } from '../core/games/survival/replay.ts';
import { SURVIVAL, type Run } from '../core/games/survival/run.ts';
import type { RunState } from '../core/games/survival/state.ts';
import { CHARACTERS } from '../core/games/survival/tables.ts';
import { filedRuns, savedRuns } from '../core/testing/runs.ts';
import { exampleRun, followHints, neverFlee, played, playedOut } from '../core/testing/survival.ts';
import { ensureFaketime } from '../scripts/setup/system.js';
import { button } from './support/arena.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test, type Game } from './support/game.ts';
import { activate, tabTo } from './support/keyboard.ts';
import { hastily } from './support/pace.ts';
import { playAtTopSpeed, press, runsFiled, savedRun, theMap } from './support/survival.ts';

const LONG_NAME = 'Wolfgang Wilhelm Maximilian von Württemb';
const parPlay = followHints(solvePar(CHARACTERS.samurai));

function save(game: Game, run: Run): void {
  game.write('survival.json', savedRuns(SURVIVAL, run));
}

/** Fights snakes for as long as that is safe, and rests in between. */
function digSafely(state: RunState): Action {
  if (!state.visit) return state.health < state.character.health ? 'safe-house' : 'mine';
  const { attack, retreat } = choicesIn(state.visit);
  return attackCouldKill(state, state.visit) ? retreat : attack;
}

test('a run is won by keyboard alone, and filed once @long', async ({ game }) => {
  playAtTopSpeed(game);
  const page = await game.launch({ intros: true });
  await activate(button(page, 'Survival'));
  await expect(page.getByRole('dialog', { name: 'How to survive' })).toBeVisible();
  await checkScreen(page, 'survival-intro');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Target 5.5')).toBeVisible();
  await checkScreen(page, 'survival-camp');
  await tabTo(page.getByRole('textbox', { name: 'Seed' }));
  await page.keyboard.type('bad seed');
  await expect(page.getByText('A seed is made of')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('lantern');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Kenji the Samurai')).toBeVisible();
  await page.keyboard.press('h');
  await expect(page.getByRole('note', { name: 'Hint' })).toContainText('6.6 more days expected');
  await checkScreen(page, 'survival-hint');

  const expected = playedOut(exampleRun({ seed: 'LANTERN' }), parPlay);
  let { state } = replayRun({ ...expected, actions: [] });
  for (const action of expected.actions) state = await press(page, state, action);

  await expect(page.getByRole('heading', { name: 'Victory' })).toBeVisible();
  await expect(page.getByRole('main')).toContainText(`Won in ${state.days} days`);
  await expect(page.getByText('Used 1 hint.')).toBeVisible();
  await checkScreen(page, 'survival-victory');
  await activate(button(page, 'Copy seed'));
  await expect.poll(() => game.clipboard()).toBe('LANTERN');
  expect(runsFiled(game)).toMatchObject([{ actions: expected.actions, origin: 'typed', hints: 1 }]);
  await activate(button(page, 'New run'));
  await expect(button(page, 'Start the run')).toBeFocused();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a run with a long name is lost, after Keep striking has stopped to ask @long', async ({
  game,
}) => {
  playAtTopSpeed(game);
  const page = await game.launch();
  await button(page, 'Survival').click();
  await page.getByRole('textbox', { name: 'Name' }).fill(LONG_NAME);
  await page.getByRole('textbox', { name: 'Seed' }).fill('LANTERN');
  await button(page, 'Start the run').click();
  await button(page, /^Mine/).hover();
  await checkScreen(page, 'survival-map-long-name');
  await button(page, /^River/).click();
  await button(page, 'Keep striking').click();
  await expect(page.getByRole('heading', { name: 'Its next hit would kill you' })).toBeVisible();
  await expect(button(page, 'Keep striking')).toBeDisabled();
  await checkScreen(page, 'survival-danger');
  await button(page, 'Strike anyway').click();
  await expect(page.getByRole('heading', { name: 'Death' })).toBeVisible();
  await expect(page.getByText('Fell in the River on day 1').first()).toBeVisible();
  await checkScreen(page, 'survival-death');

  await game.kill();
  const again = await game.launch();
  await button(again, 'Survival').click();
  await expect(button(again, 'Start the run')).toBeVisible();
  await expect(button(again, 'Continue')).toBeHidden();
  expect(runsFiled(game).map((run) => replayRun(run).state.outcome)).toEqual(['died']);
});

test('a run killed in mid-fight resumes to the same outcome @long', async ({ game }) => {
  const run = exampleRun({ seed: 'LANTERN' });
  const unbroken = playedOut(run, neverFlee('mine'));
  const [beforeKill, afterKill] = [unbroken.actions.slice(0, 3), unbroken.actions.slice(3)];
  let { state } = replayRun(run);
  save(game, run);
  playAtTopSpeed(game);
  let page = await game.launch();
  await button(page, 'Continue').click();
  await expect(theMap(page)).toBeVisible();
  for (const action of beforeKill) state = await press(page, state, action);
  await game.kill();

  page = await game.launch();
  await button(page, 'Continue').click();
  await expect(page.getByRole('heading', { name: 'Your turn' })).toBeVisible();
  const health = (name: string) => page.getByRole('meter', { name: `Health of ${name}` });
  await expect(health('Kenji')).toHaveAttribute('aria-valuenow', `${state.health}`);
  await expect(health('Snake')).toHaveAttribute('aria-valuenow', `${state.visit?.monsterHealth}`);
  await page.keyboard.press('h');
  await expect(page.getByRole('dialog')).toContainText('sets no personal best');
  expect(savedRun(game)?.hints).toBe(0);
  await button(page, 'Take the hint').click();
  await expect(page.getByRole('note', { name: 'Hint' })).toBeVisible();
  await checkScreen(page, 'survival-fight');

  // The same hint is there after Continue, and asking for it again counts for nothing.
  await button(page, 'Home').click();
  await button(page, 'Continue').click();
  await expect(page.getByRole('note', { name: 'Hint' })).toBeVisible();
  await page.keyboard.press('h');
  for (const action of afterKill) state = await press(page, state, action);
  expect(runsFiled(game)).toEqual([
    { ...unbroken, hints: 1, hintedAt: expect.any(Number), played: expect.anything() },
  ]);
});

test('the map, the store, the Safe House and the journal say where a run stands @long', async ({
  game,
}) => {
  const whole = playedOut(exampleRun({ seed: 'LANTERN' }), parPlay);
  const firstPrize = whole.actions.findIndex(
    (_, last) => replayRun({ ...whole, actions: whole.actions.slice(0, last + 1) }).state.prizes[0],
  );
  save(game, { ...whole, actions: whole.actions.slice(0, firstPrize) });
  const page = await game.launch();
  await button(page, 'Continue').click();
  await button(page, 'Strike').click();
  await expect(button(page, 'Back to the map')).toBeFocused();
  await checkScreen(page, 'survival-prize');
  await page.keyboard.press('Enter');
  await button(page, /Closed · \w+ won/).click({ force: true });
  await expect(page.getByRole('alert')).toContainText('is closed: its prize is won');
  await checkScreen(page, 'survival-closed');

  await page.keyboard.press('5');
  await expect(button(page, /^Choose the Rifle/)).toHaveAccessibleDescription(/You need \d+ more/);
  await page.keyboard.press('4');
  await checkScreen(page, 'survival-store');
  await page.keyboard.press('Escape');
  await button(page, /^River/).focus();
  await checkScreen(page, 'survival-map');
  await page.keyboard.press('1');
  await expect(page.getByText('passes by the fire')).toBeVisible();
  await expect(page.getByRole('meter', { name: 'Health' })).toHaveAttribute('aria-valuenow', '21');
  await checkScreen(page, 'survival-safe-house');
  // A click beside the button takes its focus, but not its key.
  await page.getByText('passes by the fire').click();
  await page.keyboard.press('Enter');
  await expect(theMap(page)).toBeVisible();
  await page.keyboard.press('j');
  await checkScreen(page, 'survival-journal');
  await button(page, 'Give up the run').click();
  await checkScreen(page, 'survival-abandon');
  await button(page, 'Give it up').click();
  await expect(page.getByRole('heading', { name: 'Given up' })).toBeVisible();
  await expect(page.getByText('No personal best: it was not won.')).toBeVisible();

  await button(page, 'New run').click();
  const today = await page.getByText(/ · \d{4}-\d\d-\d\d$/).textContent();
  await page.getByRole('textbox', { name: 'Seed' }).fill(`daily-${today?.slice(-10)}`);
  await button(page, 'Start the run').click();
  await expect(page.getByRole('dialog')).toContainText(
    'your daily run of that day becomes practice',
  );
  await button(page, 'Cancel').click();
  await button(page, 'Play the daily run').click();
  await expect(theMap(page)).toBeVisible();
  await page.keyboard.press('j');
  await button(page, 'Give up the run').click();
  await expect(page.getByText('It is your only counted try')).toBeVisible();
  await button(page, 'Cancel').click();
  await button(page, 'Back to the map').click();
  expect(savedRun(game)?.origin).toBe('daily');
  await page.keyboard.press('Escape');
  await button(page, 'Survival').click();
  await expect(page.getByText('You have had your first try')).toBeVisible();
  await checkScreen(page, 'survival-camp-in-play');
  await button(page, 'Play the daily run').click();
  await expect(page.getByRole('dialog')).toContainText('your only counted try');
  await checkScreen(page, 'survival-give-up');
  await button(page, 'Give it up').click();
  await expect(theMap(page)).toBeVisible();
  expect(savedRun(game)?.origin).toBe('daily-retry');
});

test('a repeated press, hasty or slow, spends nothing that it was not aimed at', async ({
  game,
}) => {
  save(game, exampleRun({ seed: 'LANTERN' }));
  playAtTopSpeed(game);
  const page = await game.launch();
  await button(page, 'Continue').click();
  const since = (count: number) => savedRun(game)?.actions.slice(count);

  /** Clicks a control, and then the same spot again once each click has had its effect. */
  async function clickOn(name: string | RegExp, times: number, settled: () => Promise<void>) {
    const box = await button(page, name).boundingBox();
    if (!box) throw new Error(`${name} is not on screen.`);
    for (let click = 0; click < times; click++) {
      await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
      await settled();
    }
  }
  const inStore = () => expect(page.getByRole('list', { name: 'For sale' })).toBeVisible();
  const onMap = () => expect(theMap(page)).toBeVisible();

  await onMap();
  for (const key of '5544') {
    await page.keyboard.press(key);
    await inStore();
  }
  await clickOn('Back to the map', 3, onMap);
  await clickOn(/^Tool Store/, 3, inStore);
  await page.keyboard.press('Escape');
  await page.keyboard.press('1');
  await expect(button(page, 'Back to the map')).toBeFocused();
  for (let press = 0; press < 3; press++) {
    await page.keyboard.press('Enter');
    await onMap();
  }
  await button(page, /^River/).focus();
  const inFight = () => expect(page.getByText(/to clear from here|Strike anyway/)).toBeVisible();
  for (let press = 0; press < 3; press++) {
    await page.keyboard.press('Enter');
    await inFight();
  }
  expect(since(0)).toEqual(['tool-store', 'tool-store', 'safe-house', 'river']);

  await hastily(page, 600, () => clickOn('Keep striking', 3, inFight));
  await clickOn('Keep striking', 4, inFight);
  await clickOn('Strike', 2, inFight);
  await expect(button(page, 'Strike anyway')).toBeVisible();
  expect(new Set(since(4))).toEqual(new Set(['run-on']));
});

test('left open past midnight, the camp offers the new day’s run, and starts that', async ({
  game,
}) => {
  const library = await ensureFaketime();
  test.skip(!library, 'Only Linux has faketime.');
  // The clock that the system gives to each of the app's processes follows this file.
  function setClock(time: string): void {
    game.write('clock.next', `+${Math.round((Date.parse(time) - Date.now()) / 1000)}`);
    renameSync(game.path('clock.next'), game.path('clock'));
  }
  setClock('2099-06-14T23:00Z');
  const page = await game.launch({
    env: {
      TZ: 'UTC',
      LD_PRELOAD: library ?? '',
      FAKETIME_TIMESTAMP_FILE: game.path('clock'),
      FAKETIME_NO_CACHE: '1',
      FAKETIME_DONT_FAKE_MONOTONIC: '1',
      FAKETIME_FORCE_MONOTONIC_FIX: '0',
      ELECTRON_DISABLE_SANDBOX: '1',
    },
  });
  await button(page, 'Survival').click();
  await expect(page.getByText('· 2099-06-14')).toBeVisible();
  await button(page, 'Play the daily run').click();
  await expect(theMap(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Survival').click();
  await expect(page.getByText('You have had your first try')).toBeVisible();

  setClock('2099-06-15T00:01Z');
  await expect(page.getByText('· 2099-06-15')).toBeVisible();
  await expect(page.getByText('Only your first try counts')).toBeVisible();
  await button(page, 'Play the daily run').click();
  await button(page, 'Give it up').click();
  await expect(theMap(page)).toBeVisible();
  expect(savedRun(game)).toMatchObject({ origin: 'daily', setup: { seed: 'DAILY-2099-06-15' } });
});

/** A run in the Mine, whose next blow brings gear that is `taken`, or that is not. */
function beforeDrop(taken: boolean): Run {
  let run = exampleRun({ seed: 'LANTERN' });
  let { state } = replayRun(run);
  for (;;) {
    const action = digSafely(state);
    const step = played(state, action);
    const drops = step.beats.flatMap(({ event }) => (event.kind === 'dropped' ? [event] : []));
    if (drops.some((one) => one.drop.kind === 'gear' && one.taken === taken)) return run;
    run = { ...run, actions: [...run.actions, action] };
    state = step.state;
  }
}

test('a first find earns its medal while the run goes on @long', async ({ game }) => {
  const run = beforeDrop(true);
  save(game, run);
  playAtTopSpeed(game);
  const page = await game.launch();
  await button(page, 'Continue').click();
  await page.getByText('to clear from here').waitFor();
  const state = await press(page, replayRun(run).state, digSafely(replayRun(run).state));
  if (state.visit) await press(page, state, choicesIn(state.visit).retreat);
  else await button(page, 'Back to the map').click();
  await expect(page.locator('#medal-toast')).toContainText('Lucky Find');
});

test('a drop that is no better than what is held says so', async ({ game }) => {
  save(game, beforeDrop(false));
  playAtTopSpeed(game);
  const page = await game.launch();
  await button(page, 'Continue').click();
  await button(page, 'Strike').click();
  await expect(page.getByText('No better than what you hold')).toBeVisible();
  await expect(page.getByText('to clear from here')).toBeVisible();
  await checkScreen(page, 'survival-drop');
});

test('History lists runs with personal bests, and replays one @long', async ({ game }) => {
  const page = await game.launch();
  const history = await game.openHistory();
  await history.getByRole('tab', { name: 'Survival' }).click();
  await expect(history.getByText('No runs yet')).toBeVisible();
  await checkScreen(history, 'survival-history-empty');

  const best = playedOut(exampleRun({ id: 'best', name: LONG_NAME }), parPlay);
  const lost = playedOut(exampleRun({ id: 'lost', player: LONG_NAME }), neverFlee('river'));
  const typed = { ...best, id: 'another', origin: 'typed' } as const;
  game.write('games.jsonl', filedRuns(SURVIVAL, typed, best, lost));
  await button(page, 'Survival').click();
  await button(page, 'Start the run').click();
  await button(page, 'Journal').click();
  await button(page, 'Give up the run').click();
  await button(page, 'Give it up').click();
  await expect(history.getByRole('option')).toHaveText([
    /Given up/,
    /Fell in the River/,
    /Won.*Counts/,
    /Won.*Typed seed/,
  ]);

  await activate(button(history, `Samurai: ${replayRun(best).state.days} days`));
  await expect(history.getByRole('heading', { name: `${LONG_NAME} the Samurai` })).toBeVisible();
  await expect(history.getByText('target (6.6)')).toBeVisible();
  await checkScreen(history, 'survival-history');
  await activate(button(history, 'Replay'));
  await history.keyboard.press('ArrowRight');
  await history.keyboard.press('ArrowRight');
  await checkScreen(history, 'survival-replay');
  await history.keyboard.press('End');
  await expect(history.getByRole('log')).toContainText('bring every prize home');
  await history.keyboard.press('Escape');
  await expect(history.getByRole('listbox', { name: 'Runs' })).toBeVisible();
});
