import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, lockIn, skipToResult, startArena } from './support/arena.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, ROOT, test } from './support/game.ts';
import { heroRow, openHeroes } from './support/heroes.ts';
import { activate } from './support/keyboard.ts';

const STOCK = readFileSync(join(ROOT, 'resources', 'ListHero.txt'), 'utf8');

test('by keyboard alone, a hero is added, changed, deleted, brought back and fielded', async ({
  game,
}) => {
  const page = await game.launch();
  const { keyboard } = page;
  const editor = page.getByRole('dialog');
  await activate(button(page, 'Heroes'));
  await expect(page.getByRole('listbox')).toBeFocused();
  await expect(heroRow(page, 'Troll')).toContainText('Useful');
  await checkScreen(page, 'heroes-list');

  await keyboard.press('n');
  await expect(editor.getByLabel('Name')).toBeFocused();
  await keyboard.type('troll');
  await expect(editor).toContainText('The name "Troll" is already used.');
  await keyboard.press('ControlOrMeta+a');
  await keyboard.type('Rồng Lửa');
  await keyboard.press('Tab');
  await keyboard.press('ArrowRight');
  for (const value of ['0', '55', '2,5', '20']) {
    await keyboard.press('Tab');
    await keyboard.type(value);
  }
  await expect(editor).toContainText('The health "0" is out of range');
  await keyboard.press('Tab');
  await keyboard.press('ArrowRight');
  const figure = await editor.getByRole('radio', { checked: true }).last().inputValue();
  await keyboard.press('Enter');
  await expect(editor.getByLabel('Health', { exact: true }).last()).toBeFocused();
  await checkScreen(page, 'heroes-editor');
  await keyboard.press('ControlOrMeta+a');
  await keyboard.type('640');
  await keyboard.press('Enter');
  await expect(heroRow(page, 'Rồng Lửa')).toHaveAttribute('aria-selected', 'true');
  expect(game.read('ListHero.txt')).toBe(`${STOCK}Rồng Lửa;Fire;640;55;2.5;20\n`);
  expect(JSON.parse(game.read('figures.json'))).toEqual({
    version: 1,
    data: [['Rồng Lửa', figure]],
  });

  await expect(page.getByRole('listbox')).toBeFocused();
  await keyboard.press('Enter');
  await expect(editor.getByLabel('Name')).toBeFocused();
  await keyboard.press('End');
  await keyboard.type(' II');
  await keyboard.press('Escape');
  await expect(button(page, 'Keep editing')).toBeFocused();
  await checkScreen(page, 'heroes-discard');
  await keyboard.press('Enter');
  await expect(editor.getByLabel('Name')).toBeFocused();
  await keyboard.press('Enter');
  await expect(page.getByRole('listbox')).toBeFocused();
  await keyboard.press('Delete');
  await expect(heroRow(page, 'Rồng Lửa')).toHaveCount(0);
  expect(game.read('ListHero.txt')).toBe(STOCK);
  await keyboard.press('ControlOrMeta+z');
  await expect(heroRow(page, 'Rồng Lửa II')).toBeVisible();

  await keyboard.press('/');
  await keyboard.type('rong');
  await expect(page.getByRole('option')).toHaveCount(1);
  await keyboard.type('x');
  await expect(page.getByText('No hero matches')).toBeVisible();
  await keyboard.press('Escape');
  await keyboard.press('Escape');
  await startArena(page);
  await lockIn(page, 11, 2, 9);
  expect(await skipToResult(page)).toContain('Rồng Lửa II;Fire;');
});

test('no second press costs a hero, and each change is undone and made again @long', async ({
  game,
}) => {
  const page = await game.launch();
  const { keyboard } = page;
  const editor = page.getByRole('dialog');
  const list = page.getByRole('listbox');
  const heroCount = () => game.read('ListHero.txt').trim().split('\n').length;
  await openHeroes(page);
  await button(page, 'Delete').dblclick({ delay: 60 });
  await expect(list).toBeFocused();
  await keyboard.press('n');
  await editor.getByLabel('Name').fill('Newt');
  await editor.getByRole('textbox', { name: 'Defense' }).fill('2.125');
  await expect(editor).toContainText('The defense 2.125 is rounded to 2.13.');
  await keyboard.press('Enter');
  await expect(list).toBeFocused();
  expect(heroCount()).toBe(10);
  await keyboard.press('Enter');
  await expect(editor).toContainText('Edit Newt');

  const newt = heroRow(page, 'Newt');
  const drawn = () => newt.locator('.figure path').getAttribute('d');
  const before = await drawn();
  await editor
    .getByRole('radiogroup', { name: 'Figure' })
    .getByRole('radio', { checked: false })
    .first()
    .click();
  await button(page, 'Save').click();
  await expect(list).toBeFocused();
  await expect.poll(drawn).not.toEqual(before);
  await keyboard.press('ControlOrMeta+z');
  await expect.poll(drawn).toEqual(before);
  await checkScreen(page, 'heroes-redo');
  for (const redo of [
    () => keyboard.press('ControlOrMeta+Shift+Z'),
    () => keyboard.press('ControlOrMeta+y'),
    () => button(page, 'Redo').click(),
  ]) {
    await redo();
    await expect.poll(drawn).not.toEqual(before);
    await button(page, 'Undo').click();
    await expect.poll(drawn).toEqual(before);
  }
  expect(heroCount()).toBe(10);

  for (const key of ['Enter', 'ArrowDown']) {
    await page.getByLabel('Search heroes').fill('luna');
    await keyboard.press(key);
    await expect(list).toBeFocused();
  }
  await keyboard.press('Enter');
  await expect(editor).toContainText('Edit Luna');
});

test('odd names are just names, and the longest values fit @long', async ({ game }) => {
  const names = ['<img src=x onerror=alert(1)>', '__proto__', '../x', '=1+1', 'W'.repeat(40)];
  const page = await game.launch();
  await openHeroes(page);
  for (const name of names) {
    await button(page, 'Add hero').click();
    await page.getByLabel('Name').fill(name);
    for (const stat of ['Health', 'Attack', 'Defense', 'Wait']) {
      await page.getByRole('textbox', { name: stat }).fill('999999.99');
    }
    await page.getByRole('radio', { name: 'Owl' }).check();
    if (name === names.at(-1)) await checkScreen(page, 'heroes-editor-longest');
    await button(page, 'Save').click();
    await expect(heroRow(page, name)).toBeVisible();
  }
  await expect(page.locator('img')).toHaveCount(0);
  await checkScreen(page, 'heroes-longest');

  await game.answerFileDialogs(game.path('out.csv'));
  await button(page, 'Export').click();
  await expect(page.getByRole('main')).toContainText('Exported 15 heroes to out.csv.');
  expect(game.read('out.csv')).toContain("\r\n'=1+1,Wood,");
  await button(page, 'Import').click();
  await expect(page.getByRole('list', { name: 'Summary' })).toHaveText('15 Unchanged');
});

test('ten thousand heroes scroll and search', async ({ game }) => {
  const lines = Array.from(
    { length: 10_000 },
    (_, index) => `Hero ${index + 1};Wood;500;40;2;20\n`,
  );
  game.write('ListHero.txt', lines.join(''));
  const page = await game.launch();
  await openHeroes(page);
  await page.getByRole('listbox').press('End');
  await expect(heroRow(page, 'Hero 10000')).toBeVisible();
  expect(await page.getByRole('option').count()).toBeLessThan(40);
  await page.getByLabel('Search heroes').fill('hero 7777');
  await expect(page.getByRole('option')).toHaveCount(1);
  await button(page, 'Add hero').click();
  await page.getByLabel('Name').fill('One too many');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toContainText('at most 10,000 heroes');
});
