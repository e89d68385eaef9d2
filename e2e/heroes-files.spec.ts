import { mkdirSync, rmdirSync, rmSync } from 'node:fs';
import { button } from './support/arena.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/game.ts';
import { dropFile, heroRow, openHeroes } from './support/heroes.ts';

const MINE = '-- my heroes --\r\nSniper; fire; 454; 36; 2; 29; \r\nTroll;Earth;620;48;2,5;15\r\n';

test('outside edits show, are never overwritten unseen, and can be mended or gone back on', async ({
  game,
}) => {
  game.write('ListHero.txt', MINE);
  const page = await game.launch();
  await openHeroes(page);
  const editor = page.getByRole('dialog');

  await heroRow(page, 'Sniper').dblclick();
  await editor.getByRole('textbox', { name: 'Attack' }).fill('37.5');
  const theirs = `${MINE.replace('454', '999')}Frost;Ice;500;40;2;20\r\nLuna;Kim;435;43;3,0051;18\r\n`;
  game.write('ListHero.txt', theirs);
  await expect(editor.getByRole('alert')).toContainText('Sniper;Fire;999;36;2;29');
  await button(page, 'Save').click();
  await expect(button(page, 'Take theirs')).toBeFocused();
  expect(game.read('ListHero.txt')).toBe(theirs);
  await checkScreen(page, 'heroes-conflict');
  await button(page, 'Keep mine').click();
  await button(page, 'Save').click();
  await expect(editor).toHaveCount(0);
  const saved = theirs.replace('999; 36', '454; 37,5');
  expect(game.read('ListHero.txt')).toBe(saved);

  await expect(heroRow(page, 'Line 5')).toContainText('rounded to 3.01');
  await heroRow(page, 'Line 4').click();
  await expect(heroRow(page, 'Line 4')).toContainText('Wood, Fire, Earth, Metal or Water');
  await checkScreen(page, 'heroes-problems');
  await button(page, 'Mend').click();
  await checkScreen(page, 'heroes-mend');
  await editor.getByRole('radio', { name: 'Water' }).check();
  await button(page, 'Save').click();
  await expect(heroRow(page, 'Frost')).toContainText('500');
  await expect(heroRow(page, 'Line 4')).toHaveCount(0);
  const mended = saved.replace('Ice', 'Water');
  expect(game.read('ListHero.txt')).toBe(mended);

  rmSync(game.path('ListHero.txt'));
  await expect(page.getByRole('alert')).toContainText('moved or deleted');
  await checkScreen(page, 'heroes-empty');
  await button(page, 'Bring a list back').click();
  await checkScreen(page, 'heroes-restore');
  await button(page, 'Restore last good').click();
  await expect(heroRow(page, 'Frost')).toBeVisible();
  expect(game.read('ListHero.txt')).toBe(mended);
  await button(page, 'Restore').click();
  await button(page, 'Restore stock').click();
  await expect(heroRow(page, 'Gyrycopter')).toBeVisible();
});

test('an import shows what is added, changed and refused, then adds or replaces', async ({
  game,
}) => {
  game.write('ListHero.txt', MINE);
  game.write(
    'new.csv',
    'Hero,HP,Element,ATK,DEF,Speed\nTroll,700,Earth,48,2.5,15\nAsh,400,Hỏa,50,1,20\nFrost,500,Ice,40,2,20\n',
  );
  const page = await game.launch();
  await openHeroes(page);
  const preview = page.getByRole('dialog');
  const summary = preview.getByRole('listitem');

  await game.answerFileDialogs(game.path('new.csv'));
  await button(page, 'Import').click();
  await expect(summary).toHaveText(['1 Refused', '1 Changed', '1 Added']);
  await expect(preview).toContainText('Unknown element "Ice"');
  await checkScreen(page, 'heroes-import');
  expect(game.read('ListHero.txt')).toBe(MINE);
  await button(page, 'Import 2 heroes').click();
  await expect(heroRow(page, 'Ash')).toBeVisible();
  expect(game.read('ListHero.txt')).toBe(`${MINE.replace('620', '700')}Ash;Fire;400;50;1;20\r\n`);

  await dropFile(page, 'huge.txt', 'x', 5_000_001);
  await expect(preview).toContainText('at most 5,000,000 bytes');
  await checkScreen(page, 'heroes-import-refused');
  await button(page, 'Back').click();

  await dropFile(page, 'one.txt', 'Solo;Water;1;2;3;4');
  await preview.getByRole('radio', { name: 'Replace my list' }).check();
  await expect(summary).toHaveText(['1 Added', '3 Removed']);
  await button(page, 'Import 1 hero').click();
  await expect(page.getByRole('option')).toHaveCount(1);
  expect(game.read('ListHero.txt')).toBe('Solo;Water;1;2;3;4\n');

  await button(page, 'Five Houses').click();
  await checkScreen(page, 'heroes-import-five-houses');
  await button(page, 'Import 20 heroes').click();
  await expect(page.getByRole('main')).toContainText('21 heroes');
});

test('a failed save is told, held, and made good by a retry', async ({ game }) => {
  game.write('ListHero.txt', MINE);
  const page = await game.launch();
  await openHeroes(page);
  // Root ignores permissions, but it cannot write its temporary file over a folder.
  const obstacle = game.path(`.ListHero.txt.${await game.app.evaluate(() => process.pid)}.tmp`);
  mkdirSync(obstacle);

  await button(page, 'Delete').click();
  await expect(page.getByText('ListHero.txt could not be saved')).toBeVisible();
  await expect(page.getByRole('option')).toHaveCount(1);
  expect(game.read('ListHero.txt')).toBe(MINE);

  rmdirSync(obstacle);
  await button(page, 'Retry').click();
  await expect(page.getByText('could not be saved')).toHaveCount(0);
  expect(game.read('ListHero.txt')).toBe('-- my heroes --\r\nTroll;Earth;620;48;2,5;15\r\n');
});
