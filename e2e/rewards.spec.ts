import type { Locator, Page } from '@playwright/test';
import { button, heading, lockIn, logLines, skipToResult, startArena } from './support/arena.ts';
import { checkScreen } from './support/check-screen.ts';
import { caughtUp, expect, test } from './support/game.ts';

const toast = (page: Page): Locator => page.locator('#medal-toast');
const medals = (page: Page): Locator =>
  page.getByRole('list', { name: 'Achievements just earned' }).getByRole('listitem');
const nextStep = (page: Page): Locator => page.getByRole('button', { name: /^Next step/ });

/** Three giants, who beat three imps in any environment without a loss. */
const ROSTER = ['Atlas', 'Ymir', 'Gog', 'Nip', 'Tuck', 'Speck', 'Mote', 'Fleck']
  .map((name, index) => `${name};Earth;${index < 3 ? '900;90;9;10' : '90;10;1;50'}\n`)
  .join('');

function won(player: string, hour: number): string {
  return `<${hour}/0/0/1/1/2021><${player}><Troll, Luna, Ursa><NPC><Sniper, Lanaya, Gondar><${player} win>\n`;
}

test('a result shows each rating and medal, and only what it earned is announced @long', async ({
  game,
}) => {
  game.write('ListHero.txt', ROSTER);
  game.write('Log.txt', won('Ti', 1));
  const page = await game.launch();
  await startArena(page, 'Two players');
  await page.getByRole('textbox', { name: 'Second player’s name' }).fill('Teo');
  await page.keyboard.press('Enter');
  await lockIn(page, 4, 5, 6);
  await button(page, 'I am ready').click();
  await lockIn(page, 1, 2, 3);
  await button(page, 'Fight').click();
  await button(page, 'Pause').click();

  // Four more wins arrive from another PC, and make Ti unstoppable without a word.
  const arrived = page.evaluate(
    "new Promise((done) => heroArena.listen((name) => name === 'shell:arrived' && done()))",
  );
  await caughtUp(page);
  game.write('Log.txt', game.read('Log.txt') + [2, 3, 4, 5].map((at) => won('Ti', at)).join(''));
  await arrived;
  await expect(toast(page)).toBeHidden();

  await skipToResult(page);
  await expect(button(page, 'Ti’s rating went from 1236 to 1218.')).toBeVisible();
  await expect(button(page, 'Teo’s rating went from 1200 to 1218.')).toBeVisible();
  await expect(medals(page)).toHaveText(['First Blood', 'Perfect Win', 'Friendly Victory']);
  await expect(toast(page)).toContainText(/Earned by Teo\s*First Blood/);
  await expect(page.locator('#announcer')).toContainText('Teo has earned the achievement First');
  await expect(page.getByRole('main')).toBeFocused();
  await checkScreen(page, 'rewards-two-players');

  await page.keyboard.press('w');
  await skipToResult(page);
  await expect(medals(page)).toHaveCount(3);
  await expect(nextStep(page)).toContainText('Play a Draft');
  await page.keyboard.press('x');
  await expect(heading(page, /bans$/)).toBeVisible();

  const history = await game.openHistory();
  await history.getByRole('textbox', { name: 'Player' }).fill('pip');
  await expect(history.getByRole('option')).toHaveCount(5);
  expect(logLines(game)).toHaveLength(6);
});
