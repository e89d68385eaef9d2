import anvil from 'game-icon:anvil';
import owl from 'game-icon:barn-owl';
import bear from 'game-icon:bear-head';
import boar from 'game-icon:boar';
import bowman from 'game-icon:bowman';
import breastplate from 'game-icon:breastplate';
import broadsword from 'game-icon:broadsword';
import cave from 'game-icon:cave-entrance';
import bat from 'game-icon:evil-bat';
import ghost from 'game-icon:floating-ghost';
import forest from 'game-icon:forest';
import goblin from 'game-icon:goblin-head';
import mine from 'game-icon:gold-mine';
import harpy from 'game-icon:harpy';
import golem from 'game-icon:ice-golem';
import blizzard from 'game-icon:icicles-aura';
import lamellar from 'game-icon:lamellar';
import leatherArmor from 'game-icon:leather-armor';
import lynx from 'game-icon:lynx-head';
import mammoth from 'game-icon:mammoth';
import spider from 'game-icon:masked-spider';
import meat from 'game-icon:meat';
import porcupine from 'game-icon:porcupine';
import rattlesnake from 'game-icon:rattlesnake';
import revolver from 'game-icon:revolver';
import river from 'game-icon:river';
import samurai from 'game-icon:samurai-helmet';
import zombie from 'game-icon:shambling-zombie';
import flake from 'game-icon:snowflake-1';
import snowing from 'game-icon:snowing';
import wisp from 'game-icon:spark-spirit';
import stag from 'game-icon:stag-head';
import frost from 'game-icon:thermometer-cold';
import vampire from 'game-icon:vampire-dracula';
import paladin from 'game-icon:visored-helm';
import waterskin from 'game-icon:waterskin';
import rifle from 'game-icon:winchester-rifle';
import wolf from 'game-icon:wolf-head';
import moon from 'game-icon:wolf-howl';
import cabin from 'game-icon:wood-cabin';
import woodPile from 'game-icon:wood-pile';
import type {
  CharacterId,
  GearId,
  LairId,
  Monster,
  PlaceId,
  Prize,
} from '../../../core/games/survival/tables.ts';
import type { Level } from '../../../core/games/survival/winter/levels.ts';
import { worldOf, type InWorld } from '../../../core/games/survival/world.ts';
import type { Trail } from '../../fight/shapes.ts';

export interface Art {
  readonly figure: string;
  readonly color: string;
  /** The shade behind it. */
  readonly deep: string;
}

export const CHARACTER_ART: Readonly<Record<CharacterId, Art>> = {
  samurai: { figure: samurai, color: '#eeb85a', deep: '#7a1d12' },
  archer: { figure: bowman, color: '#8fd694', deep: '#1c4d2e' },
  paladin: { figure: paladin, color: '#b5cdf0', deep: '#22386a' },
};

export const PLACE_ART: Readonly<Record<PlaceId, Art>> = {
  'safe-house': { figure: cabin, color: '#eeb03c', deep: '#3d2a12' },
  cave: { figure: cave, color: '#b9a4e0', deep: '#2b2238' },
  forest: { figure: forest, color: '#7fd68a', deep: '#1c3020' },
  river: { figure: river, color: '#52aef5', deep: '#17293f' },
  'tool-store': { figure: anvil, color: '#d9e0e8', deep: '#35302f' },
  mine: { figure: mine, color: '#f2a93b', deep: '#3a2412' },
};

interface MonsterArt extends Art {
  readonly trail: Trail;
}

// prettier-ignore
export const MONSTER_ART: Readonly<Record<Monster, MonsterArt>> = {
  Zombie:    { figure: zombie,      color: '#a8cf6a', deep: '#332650', trail: 'rocks' },
  Vampire:   { figure: vampire,     color: '#f2879a', deep: '#43122a', trail: 'cross' },
  Bear:      { figure: bear,        color: '#dd9a5b', deep: '#143a63', trail: 'slash' },
  Snake:     { figure: rattlesnake, color: '#d3d95c', deep: '#45290f', trail: 'vine' },
  Bat:       { figure: bat,         color: '#d9a0ec', deep: '#33163f', trail: 'cross' },
  Goblin:    { figure: goblin,      color: '#9fd66b', deep: '#26350f', trail: 'slash' },
  Spider:    { figure: spider,      color: '#f08fb0', deep: '#3a1226', trail: 'vine' },
  Porcupine: { figure: porcupine,   color: '#e3c08a', deep: '#3d2a16', trail: 'bolt' },
  Wisp:      { figure: wisp,        color: '#8ff0e6', deep: '#0f3540', trail: 'flame' },
  Wolf:      { figure: wolf,        color: '#c9d4e4', deep: '#232d44', trail: 'slash' },
  Lynx:      { figure: lynx,        color: '#f0c070', deep: '#3f2610', trail: 'cross' },
  Owl:       { figure: owl,         color: '#f3e6cf', deep: '#2c2a4a', trail: 'cross' },
  Stag:      { figure: stag,        color: '#e0a878', deep: '#1d3524', trail: 'rocks' },
  Ghost:     { figure: ghost,       color: '#b9e6f5', deep: '#1c2f45', trail: 'wave' },
  Mammoth:   { figure: mammoth,     color: '#d6a67c', deep: '#1e3550', trail: 'rocks' },
  Golem:     { figure: golem,       color: '#8fd0ff', deep: '#122c52', trail: 'rocks' },
  Boar:      { figure: boar,        color: '#ee9472', deep: '#421a14', trail: 'slash' },
  Harpy:     { figure: harpy,       color: '#c3b0ff', deep: '#2a1c52', trail: 'cross' },
};

/** Of the monster that lives there. */
export function lairArt(state: InWorld, lair: LairId): MonsterArt {
  return MONSTER_ART[worldOf(state).lairs[lair].monster];
}

export const LEVEL_FIGURES: Readonly<Record<Level, string>> = {
  1: frost,
  2: flake,
  3: snowing,
  4: blizzard,
  5: moon,
};

export const GEAR_FIGURES: Readonly<Record<GearId, string>> = {
  gun: revolver,
  sword: broadsword,
  rifle,
  light: leatherArmor,
  medium: lamellar,
  heavy: breastplate,
};

export const PRIZE_FIGURES: Readonly<Record<Prize, string>> = {
  Food: meat,
  Firewood: woodPile,
  Water: waterskin,
};
