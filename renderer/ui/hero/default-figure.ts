import type { Element } from '../../../core/battle/elements.ts';
import type { Hero } from '../../../core/battle/hero.ts';
import { itemAt, sum } from '../../../core/shared/lists.ts';
import { searchKey } from '../../../core/shared/names.ts';
import { GALLERY } from './gallery.ts';

/** All that is needed to draw a hero. */
export type HeroLikeness = Pick<Hero, 'name' | 'element'>;

const BUNDLED_HEROES = new Map([
  ['sniper', 'musket'],
  ['troll', 'orc-head'],
  ['gyrycopter', 'helicopter'],
  ['treant protector', 'deku-tree'],
  ['trasex', 'archer'],
  ['lanaya', 'hooded-assassin'],
  ['ursa', 'bear-face'],
  ['gondar', 'bandit'],
  ['luna', 'cavalry'],
  ['naga siren', 'mermaid'],
  ['jade mantis', 'praying-mantis'],
  ['verdant stag', 'stag-head'],
  ['barkhide', 'boar'],
  ['elder oak', 'tree-face'],
  ['ember fox', 'fox-head'],
  ['ash djinn', 'ifrit'],
  ['slagback', 'salamander'],
  ['cinder wyrm', 'dragon-head'],
  ['dune stinger', 'scorpion'],
  ['clay minotaur', 'minotaur'],
  ['granite warden', 'rock-golem'],
  ['old tusk', 'mammoth'],
  ['quicksilver', 'ninja-head'],
  ['silver wolf', 'wolf-head'],
  ['iron marshal', 'black-knight-helm'],
  ['forge titan', 'battle-mech'],
  ['mist heron', 'heron'],
  ['tide king', 'triton-head'],
  ['black tortoise', 'turtle'],
  ['kraken', 'giant-squid'],
]);

const BY_WORD = new Map(
  GALLERY.flatMap(({ id, words }) => words.map((word) => [word, id] as const)),
);

const BY_ELEMENT: Readonly<Record<Element, readonly string[]>> = {
  Wood: ['stag-head', 'woman-elf-face', 'owl', 'fairy', 'monkey', 'goblin-head'],
  Fire: ['dragon-head', 'ifrit', 'devil-mask', 'lion', 'eagle-head', 'fox-head'],
  Earth: ['rock-golem', 'minotaur', 'dwarf-face', 'ogre', 'monk-face', 'boar'],
  Metal: [
    'visored-helm',
    'samurai-helmet',
    'spartan-helmet',
    'swordwoman',
    'viking-head',
    'tiger-head',
  ],
  Water: ['triton-head', 'ice-golem', 'pirate-captain', 'shark-jaws', 'frog', 'heron'],
};

/** A bundled hero's own figure; else one that a word of the name calls for; else one of its element. */
export function defaultFigureId({ name, element }: HeroLikeness): string {
  const key = searchKey(name);
  const named = key
    .split(/[^a-z]+/)
    .map((word) => BY_WORD.get(word))
    .findLast((id) => id !== undefined);
  const fitting = BY_ELEMENT[element];
  const scatter = sum(Array.from(key, (letter) => letter.charCodeAt(0)));
  return BUNDLED_HEROES.get(key) ?? named ?? itemAt(fitting, scatter % fitting.length);
}
