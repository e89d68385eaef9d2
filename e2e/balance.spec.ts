import type { Locator, Page } from '@playwright/test';
import type { Hero } from '../core/battle/hero.ts';
import { formatRoster } from '../core/roster/format.ts';
import { parseRoster } from '../core/roster/parse.ts';
import { MAX_NAME_LENGTH } from '../core/shared/names.ts';
import { STOCK_HEROES } from '../core/testing/arena.ts';
import { closeRoster, withHarmlessHero } from '../core/testing/solver.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test, type Game } from './support/game.ts';
import { heroRow, openHeroes } from './support/heroes.ts';
import { activate } from './support/keyboard.ts';

const LIST = 'ListHero.txt';

async function openWith(game: Game, heroes: readonly Hero[]): Promise<Page> {
  game.write(LIST, formatRoster(heroes));
  const page = await game.launch();
  await openHeroes(page);
  return page;
}

function button(within: Page | Locator, name: string): Locator {
  return within.getByRole('button', { name, exact: true });
}

test('a Balance is cancelled, dropped and then accepted, by keyboard @long', async ({ game }) => {
  // Balance never mends this list, and so works on it through all of its rounds.
  const stubborn = withHarmlessHero(closeRoster(19, 'unmended'));
  const page = await openWith(game, stubborn);
  const dialog = page.getByRole('dialog', { name: 'Balance' });

  await activate(button(page, 'Balance'));
  await expect(dialog.getByRole('progressbar', { name: 'Balancing' })).toBeVisible();
  await activate(button(dialog, 'Cancel'));
  await expect(dialog).toBeHidden();
  await expect(button(page, 'Balance')).toBeFocused();
  await expect.poll(() => page.workers().length).toBe(0);
  expect(game.read(LIST)).toBe(formatRoster(stubborn));

  game.write(LIST, formatRoster(STOCK_HEROES));
  await expect(page.getByRole('button', { name: '3 of 10 heroes useful' })).toBeVisible();
  await expect(heroRow(page, 'Troll')).toContainText(/Useful\s*100%/);
  await expect(heroRow(page, 'Sniper')).toContainText('Too weak');

  await page.keyboard.press('b');
  await expect(dialog).toContainText('All 10 heroes useful');
  await checkScreen(page, 'balance-preview');
  await activate(button(dialog, 'Drop'));
  expect(game.read(LIST)).toBe(formatRoster(STOCK_HEROES));

  await page.keyboard.press('b');
  await expect(button(dialog, 'Accept')).toBeVisible();
  await activate(button(dialog, 'Accept'));
  await expect(page.getByRole('button', { name: '10 of 10 heroes useful' })).toBeVisible();
  const saved = parseRoster(game.read(LIST));
  expect(saved).toMatchObject({
    value: { heroes: STOCK_HEROES.map(({ health: _health, ...unchanged }) => unchanged) },
  });
  expect(game.read(LIST)).not.toBe(formatRoster(STOCK_HEROES));
  await checkScreen(page, 'balance-accepted');

  await page.keyboard.press('b');
  await expect(dialog).toContainText('Already balanced');
  await checkScreen(page, 'balance-needless');
});

test('Balance names what it cannot mend, and a huge list is approximate @long', async ({
  game,
}) => {
  const longNamed = closeRoster(19, 'unmended').map((hero) => ({
    ...hero,
    name: `${hero.name} `.padEnd(MAX_NAME_LENGTH, 'W'),
  }));
  const page = await openWith(game, withHarmlessHero(longNamed));
  const dialog = page.getByRole('dialog', { name: 'Balance' });

  await button(page, 'Balance').click();
  await checkScreen(page, 'balance-working');
  await expect(dialog).toContainText(/could not fix .*Harmless/, { timeout: 150_000 });
  await checkScreen(page, 'balance-unmended');
  await page.keyboard.press('Escape');

  game.write(LIST, formatRoster(closeRoster(1000, 'crowd')));
  await button(page, 'Cancel').press('Enter');
  await expect(button(page, 'Balance')).toBeFocused();
  await button(page, 'Find the useful heroes').click();
  await checkScreen(page, 'balance-solving');
  const remark = page.getByText('(estimate)');
  await expect(remark).toBeVisible({ timeout: 60_000 });
  const words = await remark.boundingBox();
  const balance = await page.getByRole('button', { name: 'Balance' }).first().boundingBox();
  expect(words.x + words.width).toBeLessThan(balance.x);
  await button(page, 'Balance').click();
  await expect(dialog).toContainText('Balance takes 3 to 30 heroes; this list has 1,000.');
  await checkScreen(page, 'balance-too-many');
});
