import type { Hero } from '../../core/arena/hero.ts';
import { parseRoster } from '../../core/roster/parse.ts';
import fiveHousesText from '../../resources/FiveHouses.txt?raw';
import stockText from '../../resources/ListHero.txt?raw';

function heroesIn(text: string): readonly Hero[] {
  const roster = parseRoster(text);
  if (!roster.ok) throw new Error(roster.error.message);
  return roster.value.heroes;
}

export const STOCK_HEROES = heroesIn(stockText);
export const FIVE_HOUSES = heroesIn(fiveHousesText);
