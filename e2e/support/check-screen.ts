import { AxeBuilder } from '@axe-core/playwright';
import { expect, test, type Locator, type Page, type TestInfo } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../../scripts/setup/project.js';
import { shortenedElements } from './language-faults.ts';
import { messagesOf, PSEUDO_LANGUAGE, switchLanguage, textsPastCatalog } from './languages.ts';
import { layoutFaults } from './layout-faults.ts';

const USUAL = { width: 1280, height: 800 };
const SMALLEST = { width: 1024, height: 640 };
/** What a window gets of 1920×1080 at 200%, and of 1366×768 at 125%. The page scales down to fit. */
const SCALED = [
  { width: 960, height: 528 },
  { width: 1093, height: 550 },
];
const LARGEST = { width: 3840, height: 2160 };

/** Waits for fonts and for every animation that ends, then for a frame that shows the outcome. */
async function settle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));
    await document.fonts.ready;
    await nextFrame();
    const ending = document
      .getAnimations()
      .filter((animation) => animation.playState === 'running')
      .filter((animation) => Number(animation.effect?.getComputedTiming().endTime) < 5000);
    await Promise.allSettled(ending.map((animation) => animation.finished));
    await nextFrame();
    await nextFrame();
  });
}

/** Runs in the page. The texts that end in an ellipsis. */
function shortened(elements: Element[]): string[] {
  const HALF_A_LINE = 8;
  const boxOf = (element: Element): Element =>
    getComputedStyle(element).display === 'inline' && element.parentElement
      ? boxOf(element.parentElement)
      : element;
  return elements
    .filter((element) => !element.closest('.sr-only'))
    .map(boxOf)
    .filter(
      ({ scrollWidth, clientWidth, scrollHeight, clientHeight }) =>
        scrollWidth > clientWidth || scrollHeight > clientHeight + HALF_A_LINE,
    )
    .map(({ textContent }) => textContent);
}

async function checkAtSize(
  page: Page,
  name: string,
  size: typeof USUAL,
  whole?: Locator,
): Promise<void> {
  await page.setViewportSize(size);
  await settle(page);
  const folder = process.env['SCREENSHOTS'];
  if (folder) {
    await page.screenshot({
      path: join(folder, size === USUAL ? '' : `${size.width}`, `${name}.png`),
    });
  }
  expect
    .soft(await page.evaluate(layoutFaults), `${name} at ${size.width}×${size.height}`)
    .toEqual([]);
  if (!whole) return;
  await expect(whole).not.toHaveCount(0);
  expect.soft(await whole.evaluateAll(shortened), `shortened on ${name}`).toEqual([]);
}

/** A label must be whole, tooltip or not. */
async function checkLabels(page: Page, name: string, tag: string): Promise<void> {
  const cut = await page.locator('.truncate, .two-lines, .button > .text').evaluateAll(shortened);
  const messages = cut.length > 0 ? messagesOf(tag) : [];
  const labels = cut.filter((text) => messages.includes(text.trim()));
  expect.soft(labels, `labels shortened on ${name}.${tag}`).toEqual([]);
}

/** Each other language, switched to in place. A text that English shows whole must stay whole. */
async function checkLanguages(page: Page, name: string): Promise<void> {
  const all = [...readdirSync(fromRoot('resources/messages')), PSEUDO_LANGUAGE];
  const others = (process.env['LANGUAGES']?.split(',') ?? all).filter((tag) => tag !== 'en');
  const shortInEnglish = await page.evaluateHandle(shortenedElements);
  for (const tag of others) {
    await switchLanguage(page, tag);
    await checkAtSize(page, `${name}.${tag}`, SMALLEST);
    const short = await page.evaluateHandle(shortenedElements);
    const lost = await short.evaluate(
      (elements, before) =>
        elements.filter((one) => !before.includes(one)).map((one) => one.textContent),
      shortInEnglish,
    );
    expect.soft(lost, `shortened on ${name}.${tag}`).toEqual([]);
    if (tag !== PSEUDO_LANGUAGE) await checkLabels(page, name, tag);
    else expect.soft(await textsPastCatalog(page), `not from the catalog on ${name}`).toEqual([]);
  }
  await switchLanguage(page, 'en');
}

export function isSweep(): boolean {
  return Boolean(process.env['SWEEP'] ?? process.env['SCREENSHOTS']);
}

/** Whether the sweep runs a test. One that calls checkScreen only through a helper needs a tag. */
export function checksScreens({ fn, tags }: TestInfo): boolean {
  return (
    fn.toString().includes('checkScreen') || tags.includes('@screens') || tags.includes('@long')
  );
}

/**
 * Holds what is on screen to the standard: nothing cut off or overlapping, and nothing for axe to
 * find. A text may end in an ellipsis, unless it is one of `whole`.
 * That is slow, so it is done only in the sweep, or with SCREENSHOTS=FOLDER, which also writes the
 * pictures. LARGEST=1 tries 4K too. The sweep tries every language, or those in LANGUAGES=A,B.
 */
export async function checkScreen(page: Page, name: string, whole?: Locator): Promise<void> {
  if (!checksScreens(test.info())) {
    throw new Error(`The sweep would miss ${name}: give this test { tag: '@screens' }.`);
  }
  if (!isSweep()) return;
  if (process.env['LARGEST']) await checkAtSize(page, name, LARGEST, whole);
  await checkAtSize(page, name, SMALLEST, whole);
  await checkLabels(page, name, 'en');
  if (process.env['SWEEP']) {
    await checkLanguages(page, name);
    for (const size of SCALED) await checkAtSize(page, name, size, whole);
  }
  await checkAtSize(page, name, USUAL, whole);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const findings = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary ?? ''}`),
  );
  expect.soft(findings, `axe on ${name}`).toEqual([]);
}
