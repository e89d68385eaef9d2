import { expect, it } from 'vitest';
import { statusOf, summon } from '../../../core/games/duel/creatures/summon.ts';
import { KINDS } from '../../../core/games/duel/rules.ts';
import { DEFAULT_DUEL_SETTINGS } from '../../../core/games/duel/settings.ts';
import { describeSettings, titleOf } from './words.ts';

it.each([
  [20, 100, false, 'Strength 20 · 100 hit points'],
  [1, 1, false, 'Strength 1 · 1 hit point'],
  [100, 500, true, 'Strength 100 · 500 hit points · rolled damage'],
])('words strength %i, %i hit points and rolled %s', (strength, hitPoints, rolled, text) => {
  expect(describeSettings({ strength, hitPoints, rolled })).toBe(text);
});

it.each(KINDS)('titles a %s in English as the creature itself does', (kind) => {
  const status = statusOf(summon({ name: 'Ti', kind }, DEFAULT_DUEL_SETTINGS));
  expect(titleOf(status)).toBe(status.title);
});
