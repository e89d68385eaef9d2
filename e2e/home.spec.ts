import { SURVIVAL } from '../core/games/survival/run.ts';
import { savedRuns } from '../core/testing/runs.ts';
import { exampleRun } from '../core/testing/survival.ts';
import { button } from './support/arena.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/game.ts';
import { activate } from './support/keyboard.ts';

const BUTTONS = ['Arena', 'Duel', 'Survival', 'Heroes', 'History', 'Rules', 'Settings', 'Switch'];

test('Home leads everywhere, by keyboard, and gives the focus back', async ({ game }) => {
  const page = await game.launch({ player: 'Nguyễn Thị Hoàng Yến Şükrü Çağlayanoğlu' });
  for (const name of BUTTONS) await expect(button(page, name)).toBeVisible();
  await expect(button(page, 'Continue')).toHaveCount(0);
  await expect(button(page, 'Arena')).toBeFocused();
  await checkScreen(page, 'home-long-name');

  await button(page, 'Duel').hover();
  await page.keyboard.press('ArrowLeft');
  await expect(button(page, 'Survival')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(button(page, 'Arena')).toBeFocused();

  await activate(button(page, 'Rules'));
  await expect(page.getByRole('heading', { name: 'Rules', level: 1 })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Rules')).toBeFocused();
});

test('the weather stops when motion is reduced', async ({ game }) => {
  const page = await game.launch();
  const moving = () => page.evaluate(() => document.getAnimations().length);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await checkScreen(page, 'home');
  await expect.poll(moving).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(moving).toBe(0);
});

test('the rulebook has every chapter, and a wheel to explore', async ({ game }) => {
  const page = await game.launch();
  await button(page, 'Rules').click();
  const chapters = [
    ['Arena', '1, 2 or 5 minutes. A minute has 1000 ticks'],
    ['Draft', 'at least 8 heroes'],
    ['Duel', '50%, or 90% if you give the wizard a wand'],
    ['Survival', 'Rifle 20%, Sword 30% or Gun 50%'],
    ['Elements', 'Health ×1.15'],
  ];
  for (const [name, fact] of chapters) {
    await page.getByRole('tab', { name, exact: true }).click();
    await expect(page.getByRole('tabpanel')).toContainText(fact);
    await checkScreen(page, `rules-${name.toLowerCase()}`);
  }

  await activate(button(page, 'Water'));
  await expect(button(page, 'Water')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('listitem')).toHaveText([
    /teammate of\s+Metal\s+feeds it\s+Health ×1.15/,
    /teammate of\s+Earth\s+counters it\s+Wait ×1.10, slower/,
    /environment of\s+Metal\s+feeds it\s+Health ×1.05\s+Wait ×0.90, faster/,
    /environment of\s+Earth\s+counters it\s+Health ×0.97/,
    /opponent of\s+Fire\s+is countered by it\s+Attack ×1.10/,
    /opponent of\s+Earth\s+counters it\s+Defense ×0.50/,
  ]);
});

test('Home offers to continue a Survival run', async ({ game }) => {
  const run = exampleRun({ player: 'Ti', character: 'paladin', actions: ['safe-house'] });
  game.write('survival.json', savedRuns(SURVIVAL, run));
  const page = await game.launch();
  await expect(button(page, 'Continue')).toHaveAccessibleDescription(
    'Survival run Paladin · 1 day · 0 of 3 prizes',
  );
  await checkScreen(page, 'home-continue');
});
