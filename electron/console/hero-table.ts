// Apart from the other tables, since string-width's Unicode patterns are slow to load.
import terminalWidth from 'string-width';
import { STATS, type Hero } from '../../core/battle/hero.ts';
import { formatNumber } from '../../core/shared/numbers.ts';
import { formatTable } from './table.ts';

/** A wide letter in a name takes two places in a terminal. */
export function formatHeroes(heroes: readonly Hero[]): string[] {
  const rows = heroes.map((hero, index) => [
    String(index + 1),
    hero.name,
    hero.element,
    ...STATS.map((stat) => formatNumber(hero[stat])),
  ]);
  return formatTable([['#', 'name', 'element', ...STATS], ...rows], terminalWidth);
}
