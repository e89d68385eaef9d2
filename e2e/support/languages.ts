import { expect, type Page } from '@playwright/test';
import { textsOnPage } from './language-faults.ts';
import { ownTextRemover } from './own-text.ts';

export const PSEUDO_LANGUAGE = 'en-XA';

/** Asks as the game's own page would, and waits until this window has followed. */
export async function switchLanguage(page: Page, tag: string): Promise<void> {
  await page.evaluate(`heroArena.request('shell:change-settings', '{"language":"${tag}"}')`);
  await expect(page.locator('html')).toHaveAttribute('lang', tag);
}

/** The pseudo-language has no plain letter, so a text that has one did not come from the catalog. */
export async function textsPastCatalog(page: Page): Promise<string[]> {
  const withoutOwn = await ownTextRemover(page);
  const texts = await page.evaluate(textsOnPage);
  return texts.filter((text) => /[a-z]/i.test(text) && /[a-z]/i.test(withoutOwn(text)));
}
