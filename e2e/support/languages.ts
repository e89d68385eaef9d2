import { expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { filesIn } from '../../scripts/setup/folders.js';
import { fromRoot } from '../../scripts/setup/project.js';
import { textsOnPage } from './language-faults.ts';
import { ownTextRemover } from './own-text.ts';

type Messages = Record<string, string>;

export const PSEUDO_LANGUAGE = 'en-XA';

/** The game's own words. An NPC's name stands where any player's may, and is shortened like one. */
export function messagesOf(tag: string): string[] {
  return filesIn(fromRoot(`resources/messages/${tag}`))
    .filter((file) => file.endsWith('.json'))
    .flatMap((file) => Object.entries(JSON.parse(readFileSync(file, 'utf8')) as Messages))
    .filter(([key]) => !key.startsWith('npc.'))
    .map(([, text]) => text);
}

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
