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
  const theirs = `${MINE.replace('454', '999')}Yetty;Ice;500;40;2;20\r\nLuna;Kim;435;43;3,0051;18\r\n`;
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
  await button(page, 'Fix').click();
  await checkScreen(page, 'heroes-mend');
  await editor.getByRole('radio', { name: 'Water' }).check();
  await button(page, 'Save').click();
  await expect(heroRow(page, 'Yetty')).toContainText('500');
  await expect(heroRow(page, 'Line 4')).toHaveCount(0);
  const mended = saved.replace('Ice', 'Water');
  expect(game.read('ListHero.txt')).toBe(mended);

  rmSync(game.path('ListHero.txt'));
  await expect(page.getByRole('alert')).toContainText('moved or deleted');
  await checkScreen(page, 'heroes-empty');
  await button(page, 'Bring a list back').click();
  await checkScreen(page, 'heroes-restore');
  await button(page, 'Restore last good').click();
  await expect(heroRow(page, 'Yetty')).toBeVisible();
  expect(game.read('ListHero.txt')).toBe(mended);
  await button(page, 'Restore').click();
  await button(page, 'Restore original').click();
  await expect(heroRow(page, 'Gyrycopter')).toBeVisible();

  await button(page, 'Delete').click();
  await expect(page.getByRole('option')).toHaveCount(9);
  await game.quit();
  const later = await game.launch();
  await openHeroes(later);
  await button(later, 'Restore').click();
  const kept = later.getByRole('listitem').filter({ hasText: 'Before a restore' });
  await expect(kept).toContainText('4 heroes');
  await checkScreen(later, 'heroes-kept');
  await kept.getByRole('button', { name: 'Restore' }).click();
  await expect(heroRow(later, 'Yetty')).toBeVisible();
  expect(game.read('ListHero.txt')).toBe(mended);
  await button(later, 'Restore').click();
  await kept.last().getByRole('button', { name: 'Drop' }).click();
  await button(later, 'Drop it').click();
  await expect(kept).toHaveText([/9 heroes/]);
});

test('an import shows what is added, changed and refused, then adds or replaces', async ({
  game,
}) => {
  game.write('ListHero.txt', MINE);
  game.write(
    'new.csv',
    'Hero,HP,Element,ATK,DEF,Speed\nTroll,700,Earth,48,2.5,15\nAsh,400,Hỏa,50,1,20\nYetty,500,Ice,40,2,20\n',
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

  await button(page, 'Rosters').click();
  await button(page, 'Import Five Houses').click();
  await checkScreen(page, 'heroes-import-five-houses');
  await button(page, 'Import 20 heroes').click();
  await expect(page.getByRole('main')).toContainText('21 heroes');
});

test('the player says which column is which, and mends refused rows before importing', async ({
  game,
}) => {
  game.write('ListHero.txt', MINE);
  const page = await game.launch();
  await openHeroes(page);
  const summary = page.getByRole('list', { name: 'Summary' }).getByRole('listitem');
  const rows = ['1,Axe,Fire,600,4,50,30', '2,Yetty,Ice,500,2,40,20', '3,Troll,Earth,TBD,2,48,15'];
  game.write('new.csv', ['No,Name,Element,Health,Shield,Power,Speed', ...rows].join('\n'));
  await game.answerFileDialogs(game.path('new.csv'));
  await button(page, 'Import').click();
  await button(page, 'Use these columns').click();
  await expect(page.getByText('Still to place: attack, defense.')).toBeVisible();
  await page.getByLabel('Shield').selectOption({ label: 'Defense' });
  await checkScreen(page, 'heroes-columns');
  // On its way to Attack it passes three fields, which their own columns get back.
  for (const label of ['Name', 'Element', 'Health', 'Attack']) {
    await page.getByLabel('Power').selectOption({ label });
  }
  await button(page, 'Use these columns').click();

  await page.getByRole('radio', { name: 'Replace my list' }).check();
  await expect(summary).toHaveText(['2 Refused', '1 Kept', '1 Added', '1 Removed']);
  await checkScreen(page, 'heroes-import-replace');
  await button(page, 'Fix line 3').click();
  await page.getByRole('radio', { name: 'Water' }).check();
  await checkScreen(page, 'heroes-import-mend');
  await button(page, 'Save').click();
  await expect(summary).toHaveText(['1 Refused', '1 Kept', '2 Added', '1 Removed']);
  await expect(button(page, 'Fix line 4')).toBeFocused();
  await page.keyboard.press('Escape');
  await button(page, 'Keep editing').click();
  expect(game.read('ListHero.txt')).toBe(MINE);
  await button(page, 'Import 2 heroes').click();
  await expect(page.getByRole('main')).toContainText('and left out 1 refused row.');
  expect(game.read('ListHero.txt')).toBe(
    'Axe;Fire;600;50;4;30\nYetty;Water;500;40;2;20\nTroll;Earth;620;48;2.5;15\n',
  );

  await dropFile(page, 'bare.csv', '7,Bow,Wood,400,60,1,25');
  await button(page, 'Columns').click();
  for (const [index, label] of [
    'Name',
    'Element',
    'Health',
    'Attack',
    'Defense',
    'Wait (speed)',
  ].entries()) {
    await page.getByLabel(`Column ${index + 2}`).selectOption({ label });
  }
  await button(page, 'Use these columns').click();
  await button(page, 'Import 1 hero').click();
  await expect.poll(() => game.read('ListHero.txt')).toContain('Bow;Wood;400;60;1;25');
});

test('mending a header or a row of the list itself erases nothing', async ({ game }) => {
  game.write(
    'ListHero.txt',
    'Name,Element,Health,Power,Defense,Speed,Notes\nAxe,Fire,600,50,4,5,30,my note\n',
  );
  const page = await game.launch();
  await openHeroes(page);
  const editor = page.getByRole('dialog');
  await button(page, 'Fix').click();
  await page.getByLabel('Power').selectOption({ label: 'Attack' });
  await button(page, 'Use these columns').click();
  await expect(page.getByRole('option')).toHaveCount(1);

  await button(page, 'Fix').click();
  await expect(editor).toContainText('The line has 8 fields, but a hero has 7');
  await expect(editor.getByLabel('Rest of the line')).toHaveValue('30,my note');
  await checkScreen(page, 'heroes-mend-surplus');
  await editor.getByRole('textbox', { name: 'Defense' }).fill('4.5');
  await editor.getByRole('textbox', { name: 'Wait' }).fill('30');
  await editor.getByLabel('Rest of the line').fill('my note');
  await button(page, 'Save').click();
  await expect(editor).toHaveCount(0);
  expect(game.read('ListHero.txt')).toBe(
    'Name,Element,Health,attack (Power),Defense,Speed,Notes\nAxe,Fire,600,50,4.5,30,my note\n',
  );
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
