import type { Locator } from '@playwright/test';

const MOST_TABS = 80;

/** Presses Tab until the target has the focus, as a player without a mouse would. */
export async function tabTo(target: Locator): Promise<void> {
  for (let presses = 0; presses <= MOST_TABS; presses += 1) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press('Tab');
  }
  throw new Error(`Tab does not reach ${target.toString()}.`);
}

/** Reaches a control by Tab and presses Enter on it. */
export async function activate(target: Locator): Promise<void> {
  await tabTo(target);
  await target.page().keyboard.press('Enter');
}
