import { itemAt, range } from '../../../shared/lists.ts';
import { ELEMENTS } from '../../../battle/elements.ts';
import type { Hero } from '../../../battle/hero.ts';
import { toUnits } from '../../../battle/units.ts';
import { profileOf, timeToKill, type Profile } from '../../../battle/closed-form.ts';
import { bondOf } from '../../../battle/scales.ts';

const NO_BOND = bondOf(0, 0, 0);
const PANEL_SIZE = 20;
const KEPT_EACH_ROUND = 1 / 4;

/** Kills slower than this many time limits all count the same. */
const HORIZON = 2;

/** How much sooner a hero kills than it is killed, alone against each of a panel: −1 to 1. */
export function pairMargin(hero: Profile, panel: readonly Profile[], limit: number): number {
  const horizon = HORIZON * toUnits(limit);
  let total = 0;
  panel.forEach((enemy, index) => {
    const environment = index % ELEMENTS.length;
    const own = Math.min(horizon, timeToKill(hero, NO_BOND, enemy, NO_BOND, environment));
    const other = Math.min(horizon, timeToKill(enemy, NO_BOND, hero, NO_BOND, environment));
    if (own !== other) total += (other - own) / (other + own);
  });
  return total / panel.length;
}

/**
 * An estimate, strongest first, that is quick for thousands of heroes: each round measures the
 * field against a panel drawn evenly from it, and sends its best quarter on to the next.
 */
export function rankHeroes(heroes: readonly Hero[], limit: number): Hero[] {
  const size = Math.min(PANEL_SIZE, heroes.length);
  const panel = range(size).map((seat) =>
    profileOf(itemAt(heroes, Math.floor((seat * heroes.length) / size))),
  );
  const ranked = heroes
    .map((hero) => ({ hero, margin: pairMargin(profileOf(hero), panel, limit) }))
    .sort((one, other) => other.margin - one.margin)
    .map(({ hero }) => hero);
  if (heroes.length <= PANEL_SIZE) return ranked;
  const kept = Math.max(PANEL_SIZE, Math.ceil(heroes.length * KEPT_EACH_ROUND));
  return [...rankHeroes(ranked.slice(0, kept), limit), ...ranked.slice(kept)];
}

/** All the heroes, in their own order, if there are at most `count`; otherwise the strongest. */
export function strongestHeroes(
  heroes: readonly Hero[],
  limit: number,
  count: number,
): readonly Hero[] {
  return heroes.length <= count ? heroes : rankHeroes(heroes, limit).slice(0, count);
}
