import type { Page } from '@playwright/test';
import { isGear, isPlace, type Action } from '../../core/games/survival/actions.ts';
import { attackCouldKill } from '../../core/games/survival/fight.ts';
import type { Run } from '../../core/games/survival/run.ts';
import type { RunState } from '../../core/games/survival/state.ts';
import { GEAR_IDS, PLACE_IDS } from '../../core/games/survival/tables.ts';
import { forfeits } from '../../core/games/survival/winter/deadline.ts';
import { DEFAULT_SETTINGS } from '../../core/players/settings.ts';
import { played } from '../../core/testing/survival.ts';
import { button } from './arena.ts';
import { expect, type Game } from './game.ts';

export function runsFiled(game: Game): Run[] {
  const lines = game.read('games.jsonl').split('\n').filter(Boolean);
  return lines.map((line) => (JSON.parse(line) as { data: Run }).data);
}

export function savedRun(game: Game, file = 'survival.json'): Run | undefined {
  return (JSON.parse(game.read(file)) as { data: Run[] }).data[0];
}

export function playAtTopSpeed(game: Game): void {
  const data = { ...DEFAULT_SETTINGS, playbackSpeed: 8 };
  game.write('settings.json', JSON.stringify({ version: 1, data }));
}

export function theMap(page: Page) {
  return page.getByRole('group', { name: 'Map' });
}

/** Makes one move by its keys, and waits until the screen has caught up with it. */
export async function press(page: Page, before: RunState, action: Action): Promise<RunState> {
  const { state } = played(before, action);
  if (isGear(action)) {
    await page.keyboard.press(String(GEAR_IDS.indexOf(action) + 1));
    await expect(button(page, /^Buy the/)).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(button(page, /^Buy the/)).toBeHidden();
    return state;
  }
  if (isPlace(action) && !(await theMap(page).isVisible())) await page.keyboard.press('Escape');
  const deadly = before.visit !== null && attackCouldKill(before, before.visit);
  const attack = deadly ? 'x' : 's';
  const keys = { fight: attack, strike: attack, 'run-on': 'r', leave: 'l', flee: 'l', abandon: '' };
  const said = page.locator('#announcer');
  await said.evaluate((region) => region.replaceChildren());
  await page.keyboard.press(isPlace(action) ? String(PLACE_IDS.indexOf(action) + 1) : keys[action]);
  if (forfeits(before, action)) await button(page, 'Do it anyway').click();
  await expect(said).not.toBeEmpty();
  const hasLeft = played(before, action).beats[0]?.event.kind === 'left';
  const ready = page.getByText(/to clear from here|^(Strike|Fight) anyway/);
  if (state.visit) await expect(ready).toBeVisible();
  else if (state.outcome && action !== 'safe-house')
    await expect(button(page, 'New run')).toBeFocused();
  else await expect(hasLeft ? theMap(page) : button(page, 'Back to the map')).toBeVisible();
  return state;
}
