import { expect, test } from './support/game.ts';
import { PSEUDO_LANGUAGE, switchLanguage, textsPastCatalog } from './support/languages.ts';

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
