import { expect, type Page } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom, type Random } from '../../core/shared/random.ts';
import { LANGUAGE_NAMES } from '../../core/text/languages.ts';
import type { Game } from '../support/game.ts';
import { hastily } from '../support/pace.ts';
import { look, type Control, type Sight } from './sight.ts';

/** A part of the game for the monkey to roam. */
export interface Ground {
  readonly name: string;
  /** From Home: what to click, in turn, to get there. */
  readonly way: readonly string[];
  /** Names of one action that goes on under another label. */
  readonly same?: RegExp;
  /** Controls whose second press would act on something else. */
  readonly once?: RegExp;
  /** Controls that it never aims at here. */
  readonly shuns?: RegExp;
}

interface Press {
  readonly how: string;
  readonly send: (count: number) => Promise<void>;
  readonly reaches: (sight: Sight) => Control | undefined;
}

/** How far apart people repeat a press. */
const HUMAN_GAPS_MS = [90, 160, 300, 450, 600];
const DOUBLE_CLICK_MS = 400;
/** Time for a press to reach the files. */
const SETTLE_MS = 50;
/** These leave the game's own windows. */
const OUTSIDE =
  /^(Import|Export|Open data folder|Show the file|Choose a file|Save as file|History|Full screen|.* a backup)/;
/** It finds its way by English names. */
const OTHER_LANGUAGES: readonly string[] = Object.values(LANGUAGE_NAMES).filter(
  (name) => name !== LANGUAGE_NAMES.en,
);
const LEAVING = /^(Home|Back|Arena|Leave|Give up|Quit|Close|Cancel)/;

const withoutFigures = (text: string): string => text.replace(/[\d.,]+/g, '');

function takerOfEnter({ controls }: Sight): Control | undefined {
  const focused = controls.find(({ hasFocus }) => hasFocus);
  return controls.find(({ takesEnter }) => takesEnter) ?? focused;
}

/** Presses what it likes, and each time presses again without looking. */
export class Monkey {
  /** Each repeat that did something that the first press was not aimed at. */
  readonly faults: string[] = [];
  /** How many repeats met something else than they were aimed at. */
  temptations = 0;
  readonly places = new Set<string>();
  readonly #random: Random;
  readonly #pressed = new Map<string, number>();

  constructor(
    private readonly game: Game,
    private readonly page: Page,
    seed: string,
    private readonly gaps: readonly number[] = HUMAN_GAPS_MS,
  ) {
    this.#random = createRandom(seed, 'monkey');
  }

  /** Starts at Home, and takes the way again whenever it is back there. It stops at a fault. */
  async roam(ground: Ground, bursts: number): Promise<void> {
    const home = (await this.#look()).place;
    let way: string[] = [];
    for (let burst = 0; burst < bursts && this.faults.length === 0; burst += 1) {
      let sight = await this.#look();
      if (sight.place === home) way = [...ground.way];
      const next = way.shift();
      const signposted = (): Control | undefined =>
        sight.controls.find(({ name }) => name === next);
      if (next !== undefined && !signposted()) {
        await expect(async () => {
          sight = await this.#look();
          expect(signposted(), `${next} on ${sight.place}`).toBeDefined();
        }).toPass({ timeout: 20_000 });
      }
      const control = signposted() ?? this.#choose(ground, sight);
      if (!control) continue;
      await this.#burst(ground, sight, control, this.#pressOf(control, sight));
    }
  }

  /** Once the screen has loaded, and stands still. */
  async #look(): Promise<Sight> {
    let sight = await this.page.evaluate(look);
    for (let tries = 0; tries < 20; tries += 1) {
      const before = sight;
      await sleep(SETTLE_MS);
      sight = await this.page.evaluate(look);
      const same = sight.place === before.place && sight.controls.length === before.controls.length;
      if (same && sight.controls.length > 0) break;
    }
    this.places.add(withoutFigures(sight.place));
    return sight;
  }

  /** It favors what leads on and what it has not tried, and seldom leaves. */
  #choose({ once, shuns }: Ground, { place, controls }: Sight): Control | undefined {
    const open = controls.filter(
      ({ name, isEnabled }) =>
        isEnabled && !OUTSIDE.test(name) && !OTHER_LANGUAGES.includes(name) && !shuns?.test(name),
    );
    const lots = open.flatMap((control) => {
      const { name, isPrimary, isHarmless } = control;
      const leadsOn = (isPrimary && !isHarmless) || name.startsWith('Skip') || once?.test(name);
      const tries = 1 + (this.#pressed.get(place + name) ?? 0);
      const weight = Math.ceil((leadsOn ? 12 * open.length : 8) / tries);
      return Array<Control>(LEAVING.test(name) ? 1 : weight).fill(control);
    });
    return lots.length > 0 ? this.#random.pick(lots) : undefined;
  }

  #pressOf(control: Control, sight: Sight): Press {
    const { mouse, keyboard } = this.page;
    const x = control.box.x + control.box.width * (0.3 + 0.4 * this.#random.fraction());
    const y = control.box.y + control.box.height / 2;
    const keys = [control.key, takerOfEnter(sight) === control ? 'Enter' : undefined];
    const key = this.#random.pick(['', ...keys.filter((one) => one !== undefined)]);
    if (key === '') {
      return {
        how: 'a click',
        async send(clickCount) {
          await mouse.move(x, y);
          await mouse.down({ clickCount });
          await mouse.up({ clickCount });
        },
        reaches: ({ controls }) =>
          controls.findLast(
            ({ box }) =>
              x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height,
          ),
      };
    }
    return {
      how: key,
      send: () => keyboard.press(key),
      reaches: (now) =>
        key === 'Enter' ? takerOfEnter(now) : now.controls.find((one) => one.key === key),
    };
  }

  async #burst(ground: Ground, first: Sight, aim: Control, press: Press): Promise<void> {
    const tried = first.place + aim.name;
    this.#pressed.set(tried, (this.#pressed.get(tried) ?? 0) + 1);
    const gap = this.#random.pick(this.gaps);
    const presses = this.#random.int(2, 3);
    await press.send(1);
    let before = await this.#look();
    for (let count = 2; count <= presses; count += 1) {
      const reached = press.reaches(before);
      const files = this.#files();
      await hastily(this.page, gap, () => press.send(gap < DOUBLE_CLICK_MS ? count : 1));
      const after = await this.#look();
      if (reached && !reached.isHarmless && !isAimedAt(ground, [first, aim], [before, reached])) {
        this.temptations += 1;
        const changed =
          after.place !== before.place || after.chosen !== before.chosen || this.#files() !== files;
        // A battle also moves on by itself, so only a press that got through to a control counts.
        if (changed && after.heard > before.heard) {
          this.faults.push(
            `${press.how} on “${aim.name}” (${first.place}), again after ${gap} ms, pressed “${reached.name}” (${before.place})`,
          );
        }
      }
      before = after;
    }
  }

  #files(): string {
    const names = readdirSync(this.game.dataDir).filter((name) => /\.(txt|jsonl?)$/.test(name));
    return names.map((name) => this.game.read(name)).join();
  }
}

type Target = readonly [Sight, Control];

function isAimedAt({ same, once }: Ground, [first, aim]: Target, [now, reached]: Target): boolean {
  if (once?.test(aim.name)) return false;
  if (same?.test(aim.name) && same.test(reached.name)) return true;
  if (withoutFigures(first.place) !== withoutFigures(now.place)) return false;
  if (aim.isChoice && reached.isChoice && Math.abs(aim.box.x - reached.box.x) < 8) return true;
  return withoutFigures(aim.name) === withoutFigures(reached.name);
}
