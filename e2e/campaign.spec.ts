import type { Page } from '@playwright/test';
import { start } from '../core/games/campaign/actions.ts';
import { playRun, randomBot, type Bot } from '../core/games/campaign/bots/bot.ts';
import { strategist } from '../core/games/campaign/bots/strategist.ts';
import { priceOf } from '../core/games/campaign/changes.ts';
import { foresee } from '../core/games/campaign/forecast.ts';
import { whyNotOffer } from '../core/games/campaign/legality.ts';
import { CAMPAIGN } from '../core/games/campaign/run.ts';
import type { CampaignAction, CampaignState } from '../core/games/campaign/state.ts';
import { UNLOCK_IDS } from '../core/games/campaign/unlocks.ts';
import { savedRuns, firstSeeded } from '../core/testing/runs.ts';
import { exampleRun } from '../core/testing/survival.ts';
import { button } from './support/arena.ts';
import { checkScreen } from './support/check-screen.ts';
import { caughtUp, expect, test, type Game } from './support/game.ts';
import { activate } from './support/keyboard.ts';

interface Plan {
  readonly seed: string;
  readonly actions: readonly CampaignAction[];
  /** The state before each action, and then the last. */
  readonly states: readonly CampaignState[];
}

/** The first seed on which a bot's run is as wanted. A new player has opened nothing. */
function planRun(
  bot: Bot,
  wanted: (last: CampaignState) => boolean,
  setup = { level: 1, opened: [] as typeof UNLOCK_IDS | [] },
): Plan {
  return firstSeeded(
    (seed) => {
      const first = start({ seed, ...setup });
      const { actions, steps } = playRun(first, bot);
      return { seed, actions, states: [first, ...steps.map(({ state }) => state)] };
    },
    ({ states }) => wanted(states[states.length - 1]),
  );
}

const endsIn =
  (outcome: string) =>
  ({ phase }: CampaignState) =>
    phase.kind === 'over' && phase.outcome === outcome;

function storedActions(game: Game): CampaignAction[] {
  const [inPlay] = JSON.parse(game.read('campaign.json') || '{"data":[]}').data;
  return (inPlay ?? JSON.parse(game.read('games.jsonl') || '{}').data)?.actions ?? [];
}

async function press(page: Page, ...keys: (string | number)[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(`${key}`);
}

async function beginRun(page: Page, seed: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Seed' }).fill(seed);
  await press(page, 'Enter');
}

/** Plays one action by the keyboard alone. `look` is called on each screen, with its name. */
async function play(
  page: Page,
  state: CampaignState,
  action: CampaignAction,
  look?: (screen: string) => Promise<void>,
): Promise<void> {
  const { phase, warband } = state;
  const keyOf = (hero: string): number => warband.findIndex(({ id }) => id === hero) + 1;
  if (action.type === 'muster' && phase.kind === 'muster') {
    await button(page, 'Choose 3 more').waitFor();
    await press(page, ...action.heroes.map((hero) => phase.candidates.indexOf(hero) + 1));
    await look?.('muster');
    await press(page, 'Enter');
  } else if (action.type === 'go') {
    await button(page, 'Go there').waitFor();
    await press(page, action.lane + 1);
    await look?.('map');
    await press(page, 'Enter');
  } else if (action.type === 'fight' && phase.kind === 'battle') {
    if (phase.encounter.boss && phase.tries === 0) {
      await button(page, 'To battle').waitFor();
      await look?.('boss');
      await press(page, 'Enter');
    }
    await button(page, 'Fight').waitFor();
    await press(page, ...action.lineup.map(keyOf));
    await look?.('lineup');
    await press(page, 'Enter');
    if (foresee(state, action.lineup)?.risk === 1) await activate(button(page, 'Fight anyway'));
    await button(page, 'Skip to the end').waitFor();
    await press(page, 'End');
    await button(page, 'Watch again').waitFor();
    await look?.('aftermath');
    await press(page, 'Enter');
  } else if (phase.kind === 'offers') {
    await page.getByRole('list', { name: 'On offer' }).waitFor();
    if (action.type === 'take') {
      await press(page, action.offer + 1, 'Enter');
      if (action.hero) {
        await page.getByRole('dialog').waitFor();
        await press(page, keyOf(action.hero), 'Enter');
      }
    } else {
      await press(page, 'l');
      const leavesAGift = phase.offers.some(
        (one) => !whyNotOffer(state, one) && priceOf(state, one) === 0,
      );
      if (leavesAGift && !phase.shrine) await activate(button(page, 'Move on anyway'));
    }
  }
}

async function playOn(
  game: Game,
  page: Page,
  { actions, states }: Plan,
  from = 0,
  to = actions.length,
): Promise<void> {
  for (let index = from; index < to; index++) {
    await play(page, states[index], actions[index]);
    await expect.poll(() => storedActions(game).length, { intervals: [20] }).toBe(index + 1);
    await caughtUp(page);
  }
}

test('a run is won by keyboard, though the game is killed in a battle on the way', async ({
  game,
}) => {
  const plan = planRun(strategist, endsIn('won'));
  const battle = plan.actions.findIndex(
    ({ type }, index) => type === 'fight' && plan.states[index].act === 1,
  );
  let page = await game.launch();
  await activate(button(page, 'Arena'));
  await button(page, 'Start').waitFor();
  await press(page, 'c');
  await beginRun(page, plan.seed);
  await playOn(game, page, plan, 0, battle);

  const killed = play(page, plan.states[battle], plan.actions[battle], async (screen) => {
    if (screen === 'aftermath') await game.kill();
  });
  await expect(killed).rejects.toThrow('closed');
  expect(storedActions(game)).toEqual(plan.actions.slice(0, battle + 1));

  page = await game.launch();
  await expect(button(page, 'Continue')).toBeFocused();
  await press(page, 'Enter');
  await playOn(game, page, plan, battle + 1);
  await expect(page.getByText('The campaign won')).toBeVisible();
  expect(storedActions(game)).toEqual(plan.actions);
  expect(game.read('Log.txt')).toBe('');
});

test('a first run teaches one thing at a time until that is skipped, and is lost', async ({
  game,
}) => {
  const plan = planRun(randomBot, (last) => endsIn('lost')(last) && last.act === 0);
  const page = await game.launch({ intros: true });
  const lesson = page.getByRole('note', { name: 'A lesson' });
  await button(page, 'Campaign').click();
  await beginRun(page, plan.seed);
  await expect(lesson).toContainText('Choose three heroes');
  await playOn(game, page, plan, 0, 2);
  await expect(lesson).toContainText('Choose a path');
  await press(page, 'g');
  await expect(lesson).toBeHidden();
  await playOn(game, page, plan, 2, 3);
  await button(page, 'Fight').waitFor();
  await expect(lesson).toBeHidden();
  const last = plan.actions.length - 1;
  await playOn(game, page, plan, 3, last);
  await play(page, plan.states[last], plan.actions[last], async (screen) => {
    if (screen !== 'aftermath') return;
    await expect(page.getByRole('main')).toContainText(/survivors? against the enemy’s [1-3],/);
  });
  await expect(button(page, 'New run')).toBeVisible();

  const history = await game.openHistory();
  await history.getByRole('tab', { name: 'Campaign' }).click();
  await expect(history.getByRole('option')).toHaveCount(1);
});

test(
  'the screens of a run hold a full warband, and explain its numbers',
  { tag: '@screens' },
  async ({ game }) => {
    const setup = { level: 7, opened: UNLOCK_IDS };
    const plan = planRun(strategist, (last) => last.act === 2 && last.warband.length === 5, setup);
    const beforeBoss = plan.states.findIndex(
      ({ act, phase, path, warband }) =>
        act > 0 && phase.kind === 'map' && path.length === 4 && warband.length === 5,
    );
    const stored = (count: number) => ({
      ...exampleRun({ id: `${count}`, played: { epochMs: count, offset: 0 } }),
      variant: 'campaign',
      setup: { seed: plan.seed, ...setup },
      actions: plan.actions.slice(0, count),
    });
    game.write('campaign.json', savedRuns(CAMPAIGN, stored(0), stored(beforeBoss)));
    const page = await game.launch({ intros: true });
    const look = (screen: string) => checkScreen(page, `campaign-${screen}`);

    await button(page, '+1 more game in play').click();
    await checkScreen(page, 'home-in-play');
    await page.getByRole('dialog').getByRole('button', { name: 'Continue' }).last().click();
    await play(page, plan.states[0], plan.actions[0], look);
    await page.getByRole('list', { name: 'On offer' }).waitFor();
    await press(page, 'j');
    await button(page, 'Give up the run').click();
    await button(page, 'Give it up').click();
    await button(page, 'New run').click();
    await expect(button(page, 'Continue')).toBeFocused();
    await look('gate');
    await press(page, 'Enter');

    await page.getByRole('list', { name: 'Relics' }).getByRole('button').first().focus();
    await expect(page.getByRole('tooltip')).toHaveText(/\w.+\.$/);
    await press(page, 'Escape', 'j');
    await expect(page.getByRole('dialog')).toContainText('Ambushes');
    await look('journal');
    await button(page, 'Back to the run').click();
    await page.getByRole('main').focus();
    for (const index of [beforeBoss, beforeBoss + 1])
      await play(page, plan.states[index], plan.actions[index], look);
  },
);

test(
  'the boss with the longest name fits its line-up, and earns its medal as it falls @long',
  { tag: '@screens' },
  async ({ game }) => {
    const atBoss = ({ phase }: CampaignState) => phase.kind === 'battle' && phase.encounter.boss;
    const plan = planRun(strategist, (last) => last.houses[0] === 'Water' && endsIn('won')(last));
    const index = plan.states.findIndex(atBoss);
    const run = {
      ...exampleRun(),
      variant: 'campaign',
      setup: { seed: plan.seed, level: 1, opened: [] },
      actions: plan.actions.slice(0, index),
    };
    game.write('campaign.json', savedRuns(CAMPAIGN, run));
    const page = await game.launch();
    const toast = page.locator('#medal-toast');
    await button(page, 'Continue').click();
    await play(page, plan.states[index], plan.actions[index], async (screen) => {
      if (screen === 'aftermath') await expect(toast).toContainText('Housebreaker');
      if (screen !== 'lineup') return;
      const name = page.getByRole('columnheader').getByText('Drowned Admiral');
      await checkScreen(page, 'campaign-lineup-long-name', name);
    });
  },
);
