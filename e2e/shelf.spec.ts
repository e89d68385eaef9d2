import { formatRoster } from '../core/roster/format.ts';
import { STOCK_HEROES } from '../core/testing/arena.ts';
import { button, heading, heroCard, lockIn, skipToResult } from './support/arena.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/game.ts';
import { dropFile, heroRow, openHeroes } from './support/heroes.ts';

const FIGURE = '.figure path';

test('rosters are made, arranged, edited and fielded, each with its own figures @long', async ({
  game,
}) => {
  const page = await game.launch();
  await openHeroes(page);
  const own = game.read('ListHero.txt');
  const ownFigure = await heroRow(page, 'Troll').locator(FIGURE).getAttribute('d');
  const name = async (text: string) => {
    await page.getByRole('textbox', { name: 'Name' }).fill(text);
    await page.keyboard.press('Enter');
  };

  await page.keyboard.press('r');
  await button(page, 'Five Houses').click();
  await name('your heroes');
  await expect(page.getByText('Another roster already has this name.')).toBeVisible();
  await checkScreen(page, 'shelf-name');
  await name('Houses');
  await expect(page.getByRole('main')).toContainText('20 heroes');

  await dropFile(page, 'Old guard.csv', formatRoster(STOCK_HEROES));
  await page.getByRole('radio', { name: 'New roster' }).check();
  await button(page, 'Import 10 heroes').click();
  await expect(heading(page, 'Old guard')).toBeVisible();
  await heroRow(page, 'Troll').dblclick();
  await page.getByRole('dialog').locator('[value=scorpion]').check();
  await button(page, 'Save').click();
  await button(page, 'Duplicate').click();
  const twin = heroRow(page, 'Troll 2');
  const figure = await twin.locator(FIGURE).getAttribute('d');
  expect(figure).not.toBe(ownFigure);

  await page.keyboard.press('l');
  await expect(twin).toContainText('Locked');
  await checkScreen(page, 'shelf-roster');
  await page.keyboard.press('b');
  await expect(page.getByRole('listitem').filter({ hasText: 'Troll 2' })).toContainText('Locked');
  await checkScreen(page, 'shelf-balance');
  await page.keyboard.press('Escape');

  await button(page, 'Rosters').click();
  await button(page, 'Rename Old guard').click();
  await name('Who: us?');
  await button(page, 'Delete Who: us?').click();
  await expect(button(page, 'Who: us?')).toBeHidden();
  await checkScreen(page, 'shelf-deleted');
  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  await button(page, 'Who: us?').click();
  const file = 'shelf/Who%3A us%3F.txt';
  game.write(file, `${game.read(file)}Newt;Water;400;40;2;30\n`);
  await expect(page.getByRole('main')).toContainText('12 heroes');
  expect(game.read('ListHero.txt')).toBe(own);

  await button(page, 'Home').click();
  await button(page, 'Arena').click();
  await button(page, 'Lab').click();
  await button(page, 'All rosters').click();
  await button(page, 'Houses').click();
  await checkScreen(page, 'shelf-lab');
  await page.keyboard.press('Escape');
  await button(page, 'All rosters').click();
  await button(page, 'Who: us?').click();
  await checkScreen(page, 'shelf-arena');
  await button(page, 'Start').click();
  await expect(heroCard(page, 'Troll 2').last().locator(FIGURE)).toHaveAttribute('d', figure);
  await lockIn(page, 11, 1, 2);
  await skipToResult(page);

  const history = await game.openHistory();
  await expect(history.locator(`${FIGURE}[d="${figure}"]`).first()).toBeVisible();
});
