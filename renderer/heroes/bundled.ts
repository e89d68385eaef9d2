import { bundledHeroes } from '../../core/roster/bundled.ts';
import fiveHousesText from '../../resources/FiveHouses.txt?raw';
import stockText from '../../resources/ListHero.txt?raw';

export const STOCK_HEROES = bundledHeroes(stockText);
export const FIVE_HOUSES_TEXT = fiveHousesText;
export const FIVE_HOUSES = bundledHeroes(fiveHousesText);
