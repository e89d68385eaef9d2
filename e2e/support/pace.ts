// The game drops a quick repeat of a press that has come to mean something else. A test presses
// faster than anyone could read, or on a busy machine slower than it meant to. So it does not sleep:
// it says how far apart its presses are, and they carry that time.

import type { Page } from '@playwright/test';

interface Paced {
  /** Between hasty presses. Without it, the player takes a second to look before each press. */
  pressGapMs?: number | undefined;
}

/** Runs in the page. */
function stampPresses(): void {
  const stamps = new WeakMap<Event, number>();
  let latest = 0;
  Object.defineProperty(UIEvent.prototype, 'timeStamp', {
    get(this: Event) {
      if (!/^(key|mouse|pointer)down$/.test(this.type)) return performance.now();
      if (!stamps.has(this)) {
        const gap = (window as Paced).pressGapMs;
        latest = gap === undefined ? Math.max(latest, performance.now()) + 1000 : latest + gap;
        stamps.set(this, latest);
      }
      return stamps.get(this);
    },
  });
}

/** Makes the page's player one who looks before each press. Every launch does this. */
export async function takeTime(page: Page): Promise<void> {
  await page.addInitScript(stampPresses);
  await page.evaluate(stampPresses);
}

/** Each press within `presses` comes `gapMs` after the press before it. */
export async function hastily(
  page: Page,
  gapMs: number,
  presses: () => Promise<unknown>,
): Promise<void> {
  const setGap = (gap?: number) => page.evaluate((ms) => ((window as Paced).pressGapMs = ms), gap);
  await setGap(gapMs);
  await presses();
  await setGap();
}
