import type { Locator, Page } from '@playwright/test';
import { range } from '../core/shared/lists.ts';
import {
  button,
  heading,
  heroCard,
  lockIn,
  logLines,
  startArena,
  teamNames,
} from './support/arena.ts';
import { caughtUp, expect, test, type Game } from './support/game.ts';
import { heroRow, openHeroes } from './support/heroes.ts';
import { hastily } from './support/pace.ts';

/** A double click whose second half comes once the first has brought up `next`. */
async function doubleClick(target: Locator, next: Locator): Promise<void> {
  const { mouse } = target.page();
  await target.click();
  await next.waitFor();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

/** The slowest repeat that is still meant for what stood there before. */
const SLOW_REPEAT_MS = 600;

/** Presses the key again, twice, without looking. */
function repeatKey(page: Page, key: string): Promise<void> {
  return hastily(page, SLOW_REPEAT_MS, async () => {
    await page.keyboard.press(key);
    await page.keyboard.press(key);
  });
}

/** Clicks again, twice, where the pointer rests. */
function repeatClick(page: Page): Promise<void> {
  return hastily(page, SLOW_REPEAT_MS, async () => {
    for (let clicks = 0; clicks < 2; clicks += 1) {
      await page.mouse.down();
      await page.mouse.up();
    }
  });
}

function survivalActions(game: Game): string[] {
  return (JSON.parse(game.read('survival.json')) as { data: [{ actions: string[] }] }).data[0]
    .actions;
}

test('the second half of a double click presses nothing on the next screen', async ({ game }) => {
  const page = await game.launch();
  await doubleClick(button(page, 'Arena'), button(page, 'Start'));
  await expect(page.getByRole('radio', { name: 'Random', exact: true })).toBeChecked();
  await expect(button(page, 'Start')).toBeFocused();

  await button(page, 'Home').click();
  await button(page, 'Settings').click();
  await doubleClick(button(page, 'About'), page.getByRole('dialog'));
  await button(page, 'Close').click();
  await button(page, 'About').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(button(page, 'About')).toBeFocused();
});

test('in Survival a repeat buys, travels and risks nothing, and fast play stays fast', async ({
  game,
}) => {
  const page = await game.launch();
  const { keyboard } = page;
  const map = page.getByRole('group', { name: 'Map' });
  await button(page, 'Survival').click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('LANTERN');
  await keyboard.press('Enter');
  await expect(page.getByText('Kenji the Samurai')).toBeVisible();

  await keyboard.press('5');
  await expect(page.getByRole('list', { name: 'For sale' })).toBeVisible();
  await repeatKey(page, '5');
  await keyboard.press('Escape');
  await map.getByRole('button', { name: 'Safe House' }).click();
  await expect(button(page, 'Back to the map')).toBeFocused();
  await keyboard.press('Enter');
  await expect(map).toBeVisible();
  await repeatKey(page, 'Enter');
  await expect(map).toBeVisible();
  expect(survivalActions(game)).toEqual(['tool-store', 'safe-house']);

  await map.getByRole('button', { name: 'Cave' }).click();
  await expect(button(page, 'Fight')).toBeVisible();
  await hastily(page, 100, async () => {
    await keyboard.press('s');
    await expect(page.getByText('Your turn')).toBeVisible();
    await keyboard.press('s');
    await expect.poll(() => survivalActions(game).slice(3)).toEqual(['fight', 'strike']);
  });
});

test('clicks meant for Keep striking never reach Strike anyway', async ({ game }) => {
  const page = await game.launch();
  await button(page, 'Survival').click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('LANTERN');
  await page.keyboard.press('Enter');
  await page.getByRole('group', { name: 'Map' }).getByRole('button', { name: 'River' }).click();
  await button(page, 'Keep striking').click();
  await expect(button(page, 'Strike anyway')).toBeVisible();
  await repeatClick(page);
  await expect(button(page, 'Strike anyway')).toBeVisible();
  expect(survivalActions(game)).toEqual(['river', 'run-on']);

  await hastily(page, 100, () => button(page, 'Flee').click());
  await expect.poll(() => survivalActions(game)).toEqual(['river', 'run-on', 'flee']);
});

test('between two players, a repeat neither locks in nor skips the time limit', async ({
  game,
}) => {
  const page = await game.launch();
  const { keyboard } = page;
  await startArena(page, 'Two players', 'Draft');
  await page.getByRole('textbox', { name: 'Second player’s name' }).fill('Teo');
  await keyboard.press('Enter');
  await expect(heading(page, /bans$/)).toBeVisible();
  // A number's Enter leads on to the Enter that confirms it, however fast.
  await hastily(page, 100, () => keyboard.type('1\n\n2\n\n3\n\n4\n\n5\n\n6\n\n7\n\n8\n'));
  await button(page, 'Pick').click();

  for (const player of ['Ti', 'Teo']) {
    await expect(button(page, 'I am ready')).toBeVisible();
    await (player === 'Ti' ? repeatClick(page) : repeatKey(page, 'Enter'));
    await expect(button(page, 'I am ready')).toBeVisible();
    await keyboard.press('Enter');
    await expect(heading(page, `${player}, order your three`)).toBeVisible();
    await repeatKey(page, 'Enter');
    await expect(heading(page, `${player}, order your three`)).toBeVisible();
    await keyboard.press('Enter');
  }
  await expect(button(page, 'Fight')).toBeVisible();
  await repeatKey(page, 'Enter');
  await expect(button(page, 'Fight')).toBeVisible();
  expect(logLines(game)).toEqual([]);
});

test('a repeat does not lock in a Draft against the NPC, nor delete a second hero', async ({
  game,
}) => {
  const page = await game.launch();
  await openHeroes(page);
  await button(page, 'Delete').click();
  await expect(page.getByRole('option')).toHaveCount(9);
  await repeatClick(page);
  await heroRow(page, 'Luna').click();
  await page.keyboard.press('Delete');
  await expect(heroRow(page, 'Luna')).toHaveCount(0);
  await repeatKey(page, 'Delete');
  await button(page, 'Home').click();
  expect(game.read('ListHero.txt').trim().split('\n')).toHaveLength(8);

  await startArena(page, 'Draft');
  const cards = page
    .getByRole('group', { name: 'Heroes' })
    .getByRole('button', { disabled: false });
  for (const step of ['Ban', 'Pick', 'Pick', 'Pick']) {
    await expect(heading(page, `Ti ${step.toLowerCase()}s`)).toBeVisible();
    await cards.first().click();
    await button(page, step).click();
  }
  await expect(button(page, 'Lock in')).toBeVisible();
  await repeatClick(page);
  await expect(button(page, 'Lock in')).toBeVisible();
  expect(logLines(game)).toEqual([]);
});

test('a held Enter presses one button', async ({ game }) => {
  const page = await game.launch();
  await expect(button(page, 'Arena')).toBeFocused();
  await page.keyboard.down('Enter');
  await expect(button(page, 'Start')).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Switch')).toBeVisible();
});

test('a focused control keeps only the keys that it has a use for', async ({ game }) => {
  const page = await game.launch();
  await startArena(page);
  await lockIn(page, 4, 5, 2);
  await page.getByRole('radio', { name: '½×' }).check();
  await page.keyboard.press('Space');
  await expect(button(page, 'Play')).toBeVisible();
  await page.keyboard.press('End');

  await button(page, /^Wait (41.8|37.62)/)
    .first()
    .focus();
  await expect(page.getByRole('tooltip')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toBeHidden();
  await button(page, 'Copy').click();
  await page.getByRole('textbox', { name: 'The result as text' }).click();
  await page.keyboard.press('n');
  await expect(heading(page, 'Choose your three')).toBeVisible();
});

test('a closed introduction and a changed setting do not wait for their save', async ({ game }) => {
  /** Counts what is there once the page has reacted, and before any answer can have come. */
  const countAfterClick = (target: Locator, selector: string): Promise<number> =>
    target.evaluate(async (control: HTMLElement, wanted) => {
      control.click();
      await Promise.resolve();
      return document.querySelectorAll(wanted).length;
    }, selector);

  const page = await game.launch({ intros: true });
  await button(page, 'Survival').click();
  expect(await countAfterClick(button(page, 'Got it'), '[role=dialog]')).toBe(0);
  await expect.poll(() => game.read('profiles.json')).toContain('"survival"');

  await button(page, 'Home').click();
  await button(page, 'Settings').click();
  const fullMotion = page.getByRole('radio', { name: 'Full', exact: true });
  expect(await countAfterClick(fullMotion, ':root[data-motion=full]')).toBe(1);
  await expect.poll(() => game.read('settings.json')).toMatch(/"motion": ?"full"/);
});

test('a look that is still being saved loses no part, and closes no dialog', async ({ game }) => {
  const page = await game.launch();
  await page.keyboard.press('p');
  await button(page, 'Rename').evaluate(async (rename: HTMLElement) => {
    for (const name of ['Teal', 'Frog']) {
      document.querySelector<HTMLElement>(`input[aria-label=${name}]`)?.click();
      await Promise.resolve();
    }
    rename.click();
  });
  await expect.poll(() => game.read('profiles.json')).toContain('"frog"');
  await caughtUp(page);
  expect(game.read('profiles.json')).toContain('"teal"');
  await expect(page.getByRole('dialog', { name: /Ti/ })).toBeVisible();
});

test('a double click deletes one hero, though that is saved while the button is down', async ({
  game,
}) => {
  const page = await game.launch();
  await openHeroes(page);
  const send = (...events: [type: string, detail: number][]): Promise<void> =>
    button(page, 'Delete').evaluate((target, all) => {
      for (const [type, detail] of all) {
        target.dispatchEvent(new MouseEvent(type, { detail, bubbles: true, cancelable: true }));
      }
    }, events);
  await send(['mousedown', 1], ['click', 1], ['mousedown', 2]);
  await expect(heroRow(page, 'Sniper')).toBeHidden();
  await send(['click', 2]);
  await caughtUp(page);
  expect(game.read('ListHero.txt')).toMatch(/^Troll;/);
});

test('a card takes a click while its list still glides', async ({ game }) => {
  const heroes = range(60).map((index) => `Hero ${index + 101};Wood;500;40;2;20`);
  game.write('ListHero.txt', heroes.join('\n'));
  const page = await game.launch();
  await startArena(page);
  await heroCard(page, 'Hero 107').hover();
  await page
    .getByRole('group', { name: 'Heroes' })
    .evaluate(async ({ firstElementChild: list }) => {
      setInterval(() => list?.scrollTo(0, list.scrollTop > 0 ? 0 : 2), 30);
      await new Promise((scrolled) => list?.addEventListener('scroll', scrolled));
    });
  await page.mouse.down();
  await page.mouse.up();
  await expect(teamNames(page)).toHaveText(['Hero 107']);
});
