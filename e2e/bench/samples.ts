import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ELEMENTS } from '../../core/battle/elements.ts';
import { DEFAULT_SETTINGS, PLAYBACK_SPEEDS } from '../../core/players/settings.ts';
import { range } from '../../core/shared/lists.ts';
import { createRandom } from '../../core/shared/random.ts';
import { sampleLog } from '../../core/testing/log-samples.ts';
import { ROOT, type Files } from './app.ts';

export const MANY_MATCHES = 100_000;
export const MANY_HEROES = 10_000;

const stored = (data: unknown): string => JSON.stringify({ version: 1, data });

/** Someone who is signed in, and has seen the introductions. */
export const PLAYER: Files = {
  'profiles.json': stored([{ name: 'Ti', seen: ['arena', 'duel', 'survival', 'winter'] }]),
  'ListHero.txt': readFileSync(join(ROOT, 'resources', 'ListHero.txt')),
};

export const AT_TOP_SPEED: Files = {
  ...PLAYER,
  'settings.json': stored({ ...DEFAULT_SETTINGS, playbackSpeed: PLAYBACK_SPEEDS.at(-1) }),
};

export function logOf(matches: number): string {
  return `${sampleLog(matches).join('\n')}\n`;
}

export function heroListOf(heroes: number): string {
  const random = createRandom('benchmark', 'heroes');
  const between = (low: number, high: number): number => random.int(low * 100, high * 100) / 100;
  return range(heroes)
    .map((index) => {
      const stats = [between(200, 700), between(30, 70), between(1, 6), between(15, 40)];
      return [`Hero ${index + 1}`, random.pick(ELEMENTS), ...stats].join(';');
    })
    .join('\n');
}
