import { DUEL } from '../core/games/duel/run.ts';
import { SURVIVAL } from '../core/games/survival/run.ts';
import { dailySeed } from '../core/runs/seeds.ts';
import { exampleDuel } from '../core/testing/duel.ts';
import { filedRuns, savedRuns } from '../core/testing/runs.ts';
import { exampleRun } from '../core/testing/survival.ts';
import { button, heading } from './support/arena.ts';
import { checkScreen } from './support/check-screen.ts';
import { setDay } from './support/clock.ts';
import { expect, test } from './support/game.ts';
import { activate } from './support/keyboard.ts';

const BUTTONS = ['Arena', 'Duel', 'Survival', 'Heroes', 'History', 'Rules', 'Settings', 'Switch'];
const TEAM = 'Troll;Earth;620;48;2.5;15|Luna;Metal;435;43;3;18|Sniper;Fire;454;36;2;29';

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
    ['Records', 'only your first try counts'],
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

test('Home shows progress, games in play and the dailies, also past midnight', async ({ game }) => {
  const played = { epochMs: Date.UTC(2021, 5, 15), offset: 0 };
  const run = exampleRun({ character: 'paladin', actions: ['safe-house'], played });
  const daily = exampleRun({ seed: dailySeed('2021-06-14'), origin: 'daily' });
  game.write('survival.json', savedRuns(SURVIVAL, run));
  game.write(
    'games.jsonl',
    filedRuns(SURVIVAL, { ...daily, id: 'daily', actions: ['abandon'] }) +
      filedRuns(DUEL, exampleDuel({ actions: [{ name: 'Sylvie', kind: 'elf' }] })),
  );
  game.write('Log.txt', `<13/05/09/14/06/2021><Ti><${TEAM}><Teo><${TEAM}><Ti win>\n`);
  const page = await game.launch();
  await setDay(game, '2021-06-14');
  const dailyOf = (name: string) => button(page, `Play the daily ${name}`);
  await expect(button(page, 'Continue')).toHaveAccessibleDescription(
    'Survival run Paladin · 1 day · 0 of 3 prizes',
  );
  await expect(button(page, '+1 more game in play')).toBeVisible();
  await expect(button(page, 'Rating')).toHaveAccessibleDescription('1216');
  await expect(button(page, 'Campaign level')).toHaveAccessibleDescription('1');
  await expect(button(page, 'Achievements')).toHaveAccessibleDescription(/^[1-9] of \d+$/);
  await expect(dailyOf('Survival')).toHaveAccessibleDescription('Played today');
  await expect(dailyOf('Campaign')).toHaveAccessibleDescription('New today');
  await checkScreen(page, 'home-continue');

  await activate(button(page, 'Achievements'));
  await expect(heading(page, 'First Blood')).toBeVisible();
  await checkScreen(page, 'achievements');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Achievements')).toBeFocused();

  // The first press starts the run, and the second takes it up again.
  for (let press = 0; press < 2; press++) {
    await dailyOf('Campaign').click();
    await expect(heading(page, 'Choose your warband')).toBeVisible();
    await button(page, 'Home').click();
    await expect(dailyOf('Campaign')).toHaveAccessibleDescription('In play');
  }
  expect(game.read('campaign.json').match(/DAILY-[\d-]+/g)).toEqual(['DAILY-2021-06-14']);

  await setDay(game, '2021-06-15');
  await expect(dailyOf('Survival')).toHaveAccessibleDescription('New today');
  await dailyOf('Survival').click();
  await button(page, 'Give it up').click();
  await expect.poll(() => game.read('survival.json')).toContain('DAILY-2021-06-15');
});
