import { outcomeOf, start } from '../core/games/campaign/actions.ts';
import { playRun, randomBot, type Bot } from '../core/games/campaign/bots/bot.ts';
import { strategist } from '../core/games/campaign/bots/strategist.ts';
import { CAMPAIGN, type CampaignShape } from '../core/games/campaign/run.ts';
import type { Venue } from '../core/games/campaign/state.ts';
import { regretsOf } from '../core/games/campaign/story.ts';
import { scoreOf } from '../core/games/campaign/summary.ts';
import { UNLOCK_IDS } from '../core/games/campaign/unlocks.ts';
import type { Run } from '../core/runs/run.ts';
import { filedRuns, firstSeeded, savedRuns } from '../core/testing/runs.ts';
import { button, heading } from './support/arena.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test, type Game } from './support/game.ts';

type Played = ReturnType<typeof playRun>;

function played(bot: Bot, suits: (journey: Played) => boolean): Played {
  return firstSeeded((seed) => playRun(start({ seed, level: 1 }), bot), suits);
}

function stored({ state: { seed }, actions }: Played, length = actions.length): Run<CampaignShape> {
  const moment = { epochMs: 1_700_000_000_000, offset: 0 };
  return {
    id: `${seed}-${length}`,
    variant: 'campaign',
    rules: 1,
    player: 'Ti',
    origin: 'fresh',
    started: moment,
    played: moment,
    setup: { seed, level: 1, opened: UNLOCK_IDS },
    actions: actions.slice(0, length),
    hints: 0,
    hintedAt: null,
  };
}

async function resume(game: Game, run: Run<CampaignShape>, intros = false) {
  game.write('campaign.json', savedRuns(CAMPAIGN, run));
  const page = await game.launch({ intros });
  await button(page, 'Continue').click();
  return page;
}

const VENUES: Record<Venue, string> = {
  gift: 'A gift for the road',
  reward: 'Choose a reward',
  tavern: 'The tavern',
  forge: 'The forge',
  market: 'The market',
  camp: 'The camp',
  shrine: 'A shrine',
  spoils: 'The ruler’s treasure',
};

const arrivalAt = ({ steps }: Played, venue: string) =>
  steps.findIndex(({ state: { phase } }) => phase.kind === 'offers' && phase.venue === venue) + 1;

for (const [venue, title] of Object.entries(VENUES)) {
  test(`an offer is taken by keyboard: ${venue}`, async ({ game }) => {
    const journey = played(strategist, (one) => {
      const arrival = arrivalAt(one, venue);
      return arrival > 0 && one.actions[arrival]?.type === 'take';
    });
    const arrival = arrivalAt(journey, venue);
    const action = journey.actions[arrival];
    if (action?.type !== 'take') throw new Error('The bot takes nothing here.');
    const page = await resume(game, stored(journey, arrival), true);
    await expect(heading(page, title)).toBeVisible();
    await page.keyboard.press(`${action.offer + 1}`);
    await checkScreen(page, `campaign-${venue}`);
    await page.keyboard.press('Enter');
    if (action.hero) {
      const warband = journey.steps[arrival - 1]?.state.warband ?? [];
      await expect(page.getByRole('dialog')).toBeVisible();
      await page.keyboard.press(`${warband.findIndex(({ id }) => id === action.hero) + 1}`);
      await checkScreen(page, `campaign-${venue}-hero`);
      await page.keyboard.press('Enter');
    }
    await expect(page.locator('#announcer')).toContainText('Taken:');
    expect(JSON.parse(game.read('campaign.json'))).toMatchObject({
      data: [{ actions: journey.actions.slice(0, arrival + 1) }],
    });
  });
}

test('a won run is told, scored, listed and replayed, and fills the codex @long', async ({
  game,
}) => {
  const won = played(
    strategist,
    (one) => outcomeOf(one.state) === 'won' && regretsOf(one).length > 0,
  );
  const lost = played(randomBot, ({ state }) => outcomeOf(state) === 'lost');
  const last = won.actions.at(-1);
  if (last?.type !== 'fight') throw new Error('A run is won by a battle.');
  game.write('games.jsonl', filedRuns(CAMPAIGN, stored(lost)));
  const page = await resume(game, stored(won, won.actions.length - 1));
  if (won.actions.at(-2)?.type === 'go') await button(page, 'To battle').click();
  await expect(button(page, 'Fight')).toBeVisible();
  const warband = won.steps.at(-2)?.state.warband.map(({ id }) => id) ?? [];
  for (const hero of last.lineup) await page.keyboard.press(`${warband.indexOf(hero) + 1}`);
  await button(page, 'Fight').click();
  await button(page, 'Skip to the end').click();
  await button(page, 'Continue').click();

  await expect(heading(page, 'The Houses bow')).toBeVisible();
  await expect(page.getByRole('row', { name: /^Score/ })).toContainText(
    scoreOf(won).total.toLocaleString('en'),
  );
  await expect(page.getByText('A personal best')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Now open' })).toContainText('Level 2');
  await checkScreen(page, 'campaign-ending');
  await page.getByRole('tab', { name: /^Better line-ups/ }).click();
  await checkScreen(page, 'campaign-regrets');
  await button(page, 'Play this one').first().click();
  await button(page, 'Skip to the end').click();
  await expect(heading(page, 'Victory')).toBeVisible();
  await checkScreen(page, 'campaign-replayed');
  await button(page, 'Back').click();

  await button(page, 'New run').click();
  await button(page, 'Collection').click();
  for (const name of ['Heroes', 'Relics', 'Bosses', 'Shrines', 'Gifts', 'Levels']) {
    await page.getByRole('tab', { name }).click();
    await checkScreen(page, `campaign-codex-${name.toLowerCase()}`);
  }
  await expect(page.getByText('Win level 2 to open it.')).toBeVisible();

  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await button(page, 'Rules').click();
  await page.getByRole('tab', { name: 'Campaign' }).click();
  await expect(page.getByText('Wounds last')).toBeVisible();
  await checkScreen(page, 'campaign-rules');

  const history = await game.openHistory();
  await history.getByRole('tab', { name: 'Campaign' }).click();
  await expect(history.getByText('2 runs')).toBeVisible();
  await checkScreen(history, 'campaign-history');
  await button(history, 'Replay all').click();
  await button(history, 'Skip to the end').click();
  await button(history, 'Next battle').click();
  await button(history, 'Skip to the end').click();
  await expect(history.getByText(/^Battle 2 of/)).toBeVisible();
});
