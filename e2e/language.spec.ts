import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, ROOT, test } from './support/game.ts';
import { PSEUDO_LANGUAGE, switchLanguage, textsPastCatalog } from './support/languages.ts';

const message = (tag, area, key) =>
  JSON.parse(readFileSync(join(ROOT, 'resources/messages', tag, `${area}.json`), 'utf8'))[key];

test('the language is the system’s at first, and a choice lasts', async ({ game }) => {
  test.skip(process.platform !== 'linux', 'Only Linux takes its language from the environment.');
  const env = { LANGUAGE: 'de_DE:tr_TR' };
  const question = (tag) => ({ name: message(tag, 'shell', 'sign-in.question') });
  const firstMenu = () => game.app.evaluate(({ Menu }) => Menu.getApplicationMenu().items[0].label);
  let page = await game.launch({ player: null, env });
  await expect(page.getByRole('heading', question('tr'))).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Türkçe' })).toBeChecked();
  expect(await firstMenu()).toBe(message('tr', 'native', 'menu.game'));

  await page.getByRole('textbox').fill('Hỏa');
  await page.getByRole('radio', { name: 'Tiếng Việt' }).click();
  await expect(page.getByRole('heading', question('vi'))).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveValue('Hỏa');
  await page.getByRole('textbox').press('Enter');
  await expect(page.getByRole('textbox')).toBeHidden();
  await game.quit();

  page = await game.launch({ env });
  expect(await firstMenu()).toBe(message('vi', 'native', 'menu.game'));
  const history = await game.openHistory(message('vi', 'native', 'menu.history'));
  await expect(history.locator('html')).toHaveAttribute('lang', 'vi');
  await page.getByRole('button', { name: message('vi', 'common', 'settings') }).click();
  await page.getByRole('radio', { name: 'English' }).click();
  await expect(history.getByRole('heading', { name: 'History' })).toBeVisible();
  expect(await firstMenu()).toBe(message('en', 'native', 'menu.game'));
});

test('the language changes in place, and a text that missed the catalog is found', async ({
  game,
}) => {
  const page = await game.launch({ player: 'Ti' });
  const menuLabels = () =>
    game.app.evaluate(({ Menu }) =>
      (Menu.getApplicationMenu()?.items ?? [])
        .filter(({ role }) => role?.toLowerCase() !== 'appmenu')
        .flatMap((menu) => [menu, ...(menu.submenu?.items ?? [])].map(({ label }) => label)),
    );
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'About' }).click();
  await expect(page.getByRole('dialog')).toContainText('Built with');
  expect(await menuLabels()).toEqual(expect.arrayContaining(['History', 'Paste']));

  await switchLanguage(page, PSEUDO_LANGUAGE);
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await textsPastCatalog(page)).toEqual([]);
  expect((await menuLabels()).join('')).not.toMatch(/[a-z]/i);

  // "Fire" is in the player's hero list, as "Sniper" is.
  game.write('ListHero.txt', 'Bramble Jo;Fire;454;36;2;29\n');
  await page.evaluate(() => {
    document.body.insertAdjacentHTML(
      'beforeend',
      '<p>Ti</p><p>Bramble Jo</p><p>Sniper</p><p>Fire</p><p>Ti wins</p><p title="Time">2</p>',
    );
  });
  expect(await textsPastCatalog(page)).toEqual(['Fire', 'Ti wins', 'Time']);

  await switchLanguage(page, 'en');
  await expect(page.getByRole('dialog')).toContainText('Built with');
});
