import type { Element } from '../../../battle/elements.ts';
import type { Hero } from '../../../battle/hero.ts';

function hero(
  name: string,
  element: Element,
  health: number,
  attack: number,
  defense: number,
  speed: number,
): Hero {
  return { name, element, health, attack, defense, speed };
}

/** The heroes of Five Houses, in whole numbers. */
export const HEROES = {
  'jade-mantis': hero('Jade Mantis', 'Wood', 279, 48, 1, 16),
  'verdant-stag': hero('Verdant Stag', 'Wood', 407, 50, 3, 26),
  barkhide: hero('Barkhide', 'Wood', 447, 42, 12, 29),
  'elder-oak': hero('Elder Oak', 'Wood', 423, 68, 2, 39),
  'ember-fox': hero('Ember Fox', 'Fire', 241, 52, 1, 15),
  'ash-djinn': hero('Ash Djinn', 'Fire', 331, 56, 2, 24),
  slagback: hero('Slagback', 'Fire', 401, 45, 10, 27),
  'cinder-wyrm': hero('Cinder Wyrm', 'Fire', 386, 70, 3, 37),
  'dune-stinger': hero('Dune Stinger', 'Earth', 315, 44, 2, 17),
  'clay-minotaur': hero('Clay Minotaur', 'Earth', 402, 53, 4, 28),
  'granite-warden': hero('Granite Warden', 'Earth', 498, 40, 14, 32),
  'old-tusk': hero('Old Tusk', 'Earth', 464, 62, 4, 40),
  quicksilver: hero('Quicksilver', 'Metal', 335, 39, 2, 15),
  'silver-wolf': hero('Silver Wolf', 'Metal', 382, 47, 4, 23),
  'iron-marshal': hero('Iron Marshal', 'Metal', 383, 48, 13, 30),
  'forge-titan': hero('Forge Titan', 'Metal', 408, 66, 5, 38),
  'mist-heron': hero('Mist Heron', 'Water', 332, 46, 1, 18),
  'tide-king': hero('Tide King', 'Water', 381, 51, 4, 25),
  'black-tortoise': hero('Black Tortoise', 'Water', 568, 36, 15, 33),
  kraken: hero('Kraken', 'Water', 457, 60, 3, 36),
};
export type HeroId = keyof typeof HEROES;
export const HERO_IDS = Object.keys(HEROES) as readonly HeroId[];

export const BOSS_HEROES = {
  'mother-briar': hero('Mother Briar', 'Wood', 520, 54, 5, 28),
  'pyre-sultan': hero('Pyre Sultan', 'Fire', 430, 58, 3, 24),
  'barrow-king': hero('Barrow King', 'Earth', 600, 58, 10, 36),
  'mirror-regent': hero('Mirror Regent', 'Metal', 450, 52, 8, 24),
  'drowned-admiral': hero('Drowned Admiral', 'Water', 520, 58, 5, 30),
};
export type BossId = keyof typeof BOSS_HEROES;
export const BOSS_IDS = Object.keys(BOSS_HEROES) as readonly BossId[];

export const BOSS_OF: Readonly<Record<Element, BossId>> = {
  Wood: 'mother-briar',
  Fire: 'pyre-sultan',
  Earth: 'barrow-king',
  Metal: 'mirror-regent',
  Water: 'drowned-admiral',
};

export function isBoss(id: HeroId | BossId): id is BossId {
  return id in BOSS_HEROES;
}
