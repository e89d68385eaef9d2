import anvil from 'game-icon:anvil';
import bear from 'game-icon:bear-head';
import bowman from 'game-icon:bowman';
import breastplate from 'game-icon:breastplate';
import broadsword from 'game-icon:broadsword';
import cave from 'game-icon:cave-entrance';
import forest from 'game-icon:forest';
import mine from 'game-icon:gold-mine';
import lamellar from 'game-icon:lamellar';
import leatherArmor from 'game-icon:leather-armor';
import meat from 'game-icon:meat';
import rattlesnake from 'game-icon:rattlesnake';
import revolver from 'game-icon:revolver';
import river from 'game-icon:river';
import samurai from 'game-icon:samurai-helmet';
import zombie from 'game-icon:shambling-zombie';
import vampire from 'game-icon:vampire-dracula';
import paladin from 'game-icon:visored-helm';
import waterskin from 'game-icon:waterskin';
import rifle from 'game-icon:winchester-rifle';
import cabin from 'game-icon:wood-cabin';
import woodPile from 'game-icon:wood-pile';
import type {
  CharacterId,
  GearId,
  LairId,
  PlaceId,
  Prize,
} from '../../../core/games/survival/tables.ts';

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

export const MONSTER_ART: Readonly<Record<LairId, Art>> = {
  cave: { figure: zombie, color: '#a8cf6a', deep: '#332650' },
  forest: { figure: vampire, color: '#f2879a', deep: '#43122a' },
  river: { figure: bear, color: '#dd9a5b', deep: '#143a63' },
  mine: { figure: rattlesnake, color: '#d3d95c', deep: '#45290f' },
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
