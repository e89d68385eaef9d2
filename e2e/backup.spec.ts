import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { button } from './support/arena.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, ROOT, test as base } from './support/game.ts';
import { heroRow, openHeroes } from './support/heroes.ts';

const sample = (name: string): string => join(ROOT, 'e2e', 'released-data', name);

const test = base.extend<{ stick: string }>({
  stick: async ({ playwright: _playwright }, use) => {
    const stick = mkdtempSync(join(tmpdir(), 'hero-arena-stick-'));
    await use(stick);
    rmSync(stick, { recursive: true });
  },
});

test('a player moves to a new folder by backup @long', async ({ game, stick }) => {
  const [file, cut] = [join(stick, 'mine.zip'), join(stick, 'cut.zip')];
  const theirs = join(stick, 'theirs.zip');
  cpSync(sample('2'), game.dataDir, { recursive: true });
  game.console('backup', theirs);
  rmSync(game.dataDir, { recursive: true });
  cpSync(sample('1'), game.dataDir, { recursive: true });
  // Makes these names the test's own, which need no translation.
  game.write('profiles.json', game.read('profiles.json'));
  let page = await game.launch();
  await button(page, 'Settings').click();
  await game.answerFileDialogs(file);
  await button(page, 'Save a backup').click();
  await expect(page.getByRole('main')).toContainText('Saved as mine.zip.');
  await checkScreen(page, 'settings-backup-saved');
  await button(page, 'Restore a backup').click();
  await expect(page.getByRole('dialog')).toContainText('All that mine.zip holds is here already.');
  await game.quit();

  rmSync(game.dataDir, { recursive: true });
  page = await game.launch({ player: null });
  const dialog = page.getByRole('dialog');
  await checkScreen(page, 'first-start-backup');
  writeFileSync(cut, readFileSync(file).subarray(0, 1000));
  await game.answerFileDialogs(cut);
  await button(page, 'I have a backup').click();
  await expect(dialog).toContainText('The zip file is cut short or damaged.');
  await checkScreen(page, 'backup-refused');
  await game.answerFileDialogs(file);
  await button(page, 'Choose another file').click();
  await expect(dialog).toContainText(/2 players.*11 heroes.*2 Arena matches.*Ti and Hỏa/s);
  await checkScreen(page, 'backup-preview');
  expect(game.read('Log.txt')).toBe('');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('Backup restored');
  await page.keyboard.press('Enter');

  await openHeroes(page);
  await expect(heroRow(page, 'Rồng Lửa')).toBeVisible();
  await button(page, 'Home').click();
  await button(page, /^Continue/).click();
  await expect(page.getByRole('main')).toContainText(/Rowan.*15 \/ 18.*Vampire/s);

  // The console brings a second PC's games while History is open.
  const history = await game.openHistory();
  await expect(history.getByRole('option')).toHaveCount(2);
  expect(game.console('restore', theirs).stdout).toMatch(/Arena matches +3/);
  await expect(history.getByRole('option')).toHaveCount(5);
  expect(game.console('backup', file).status).toBe(0);
  expect(game.console('restore', file).stdout).toContain('Nothing to add');
  expect(game.console('restore', cut).status).toBe(2);
});

test('a first start goes Home from a restore, however soon that is closed', async ({
  game,
  stick,
}) => {
  const file = join(stick, 'soon.zip');
  // With no matches, whose pauses would let the news of the players out early.
  cpSync(join(sample('1'), 'profiles.json'), game.path('profiles.json'));
  game.console('backup', file);
  rmSync(game.dataDir, { recursive: true });
  const page = await game.launch({ player: null });
  await game.answerFileDialogs(file);
  await button(page, 'I have a backup').click();
  await page.getByRole('dialog').evaluate((dialog) => {
    new MutationObserver(() => {
      const buttons = [...dialog.querySelectorAll('button')];
      buttons.find(({ textContent }) => textContent.includes('Continue'))?.click();
    }).observe(dialog, { childList: true, subtree: true });
  });
  await button(page, 'Restore').click();
  await expect(button(page, 'Heroes')).toBeVisible();
});
