import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { button } from './support/arena.ts';
import { expect, ROOT, test } from './support/game.ts';
import { heroRow, openHeroes } from './support/heroes.ts';

/** Every stored file, by its place in the folder. */
function contentsOf(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .filter((path) => !path.startsWith('.browser'));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

test('a data folder of format version 1 opens whole, and is left as it was', async ({ game }) => {
  const sample = join(ROOT, 'e2e', 'released-data', '1');
  cpSync(sample, game.dataDir, { recursive: true });
  const page = await game.launch();
  const main = page.getByRole('main');
  expect(
    await game.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds()),
  ).toEqual({ x: 40, y: 30, width: 1200, height: 760 });

  await button(page, 'Switch').click();
  await expect(page.getByRole('listitem')).toHaveText(['Ti', 'Hỏa']);
  await page.keyboard.press('Escape');

  await button(page, 'Settings').click();
  await expect(page.getByRole('radio', { name: '4×' })).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Mute' })).toBeChecked();
  await page.keyboard.press('Escape');

  await openHeroes(page);
  await expect(page.getByRole('option')).toHaveCount(11);
  await heroRow(page, 'Rồng Lửa').dblclick();
  await expect(page.getByRole('dialog').getByRole('radio', { checked: true }).last()).toHaveValue(
    'scorpion',
  );
  await button(page, 'Cancel').click();
  await button(page, 'Restore').click();
  await expect(page.getByRole('dialog')).toContainText('as it last read well, with 10 heroes');
  await page.keyboard.press('Escape');
  await button(page, 'Home').click();

  await button(page, 'Arena').click();
  await button(page, 'Puzzles').click();
  await expect(button(page, 'Puzzle 7, Speed: 2-star solution')).toBeVisible();
  await button(page, 'Arena').click();
  await button(page, 'Home').click();

  await button(page, /^Continue/).click();
  await expect(main).toContainText(/Rowan.*15 \/ 18.*Vampire.*14 \/ 14/s);
  await expect(button(page, 'Strike')).toBeVisible();

  const history = await game.openHistory();
  await expect(history.getByRole('option')).toHaveText([
    /18:28:20.*Veteran NPC/s,
    /18:28:12.*NPC/s,
  ]);
  await button(history, 'Review').click();
  await expect(history.getByRole('main')).toContainText('bans Quicksilver');
  await history.keyboard.press('Escape');
  await history.getByRole('tab', { name: 'Duel' }).click();
  await expect(history.getByRole('tabpanel')).toContainText(
    /Won, 80 of 100 left.*Azazel.*Won, 20 of 80 left.*Lilith/s,
  );
  await history.getByRole('tab', { name: 'Survival' }).click();
  await expect(history.getByRole('option')).toHaveText([/Fell in the River/]);

  await expect(page.getByRole('complementary', { name: 'Your files' })).toHaveCount(0);
  await game.quit();
  // The history window has noted its own place, after the game's.
  const windows = expect.stringContaining(contentsOf(sample)['windows.json'].slice(0, -3));
  expect(contentsOf(game.dataDir)).toEqual({ ...contentsOf(sample), 'windows.json': windows });
});
