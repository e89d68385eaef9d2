import archer from 'game-icon:archer';
import barbarian from 'game-icon:barbarian';
import bearFace from 'game-icon:bear-face';
import cleopatra from 'game-icon:cleopatra';
import cowled from 'game-icon:cowled';
import dragonHead from 'game-icon:dragon-head';
import eagleHead from 'game-icon:eagle-head';
import fairy from 'game-icon:fairy';
import foxHead from 'game-icon:fox-head';
import frog from 'game-icon:frog';
import heron from 'game-icon:heron';
import lion from 'game-icon:lion';
import mammoth from 'game-icon:mammoth';
import monkFace from 'game-icon:monk-face';
import monkey from 'game-icon:monkey';
import ninjaHead from 'game-icon:ninja-head';
import pirateCaptain from 'game-icon:pirate-captain';
import raccoonHead from 'game-icon:raccoon-head';
import raven from 'game-icon:raven';
import salamander from 'game-icon:salamander';
import samuraiHelmet from 'game-icon:samurai-helmet';
import stagHead from 'game-icon:stag-head';
import swordwoman from 'game-icon:swordwoman';
import tigerHead from 'game-icon:tiger-head';
import turtle from 'game-icon:turtle';
import vikingHead from 'game-icon:viking-head';
import wizardFace from 'game-icon:wizard-face';
import wolfHead from 'game-icon:wolf-head';
import womanElfFace from 'game-icon:woman-elf-face';
import { NPC_LEVELS, NPC_NAMES, type NpcLevel } from '../../core/games/arena/players.ts';
import { lookOf, type Look } from '../../core/players/looks.ts';
import { findByName } from '../../core/shared/names.ts';
import { session } from '../shell/session.svelte.ts';
import { t } from '../ui/text.ts';

/** A look as it is drawn: path data on a grid of 512, and a CSS color. */
export interface Emblem {
  readonly figure: string;
  readonly color: string;
}

export const FIGURES: Readonly<Record<Look['figure'], string>> = {
  'fox-head': foxHead,
  'wolf-head': wolfHead,
  lion,
  'tiger-head': tigerHead,
  'bear-face': bearFace,
  'stag-head': stagHead,
  'eagle-head': eagleHead,
  raven,
  heron,
  turtle,
  frog,
  monkey,
  mammoth,
  salamander,
  'dragon-head': dragonHead,
  fairy,
  archer,
  swordwoman,
  'wizard-face': wizardFace,
  'woman-elf-face': womanElfFace,
  'ninja-head': ninjaHead,
  'samurai-helmet': samuraiHelmet,
  'viking-head': vikingHead,
  'pirate-captain': pirateCaptain,
};

export const COLORS: Readonly<Record<Look['color'], string>> = {
  red: '#ff6257',
  orange: '#ff9a47',
  yellow: '#f5d04c',
  lime: '#b5dd55',
  green: '#55c878',
  teal: '#45d0c5',
  blue: '#58a9ff',
  violet: '#b08bff',
  pink: '#ff86c2',
  silver: '#d3dae4',
};

/** No player can choose one of these faces. */
export const NPC_EMBLEMS: Readonly<Record<NpcLevel, Emblem>> = {
  random: { figure: raccoonHead, color: 'var(--wood)' },
  veteran: { figure: barbarian, color: 'var(--metal)' },
  master: { figure: monkFace, color: 'var(--earth)' },
  rival: { figure: cleopatra, color: 'var(--fire)' },
};

export const STRANGER: Emblem = { figure: cowled, color: '#a8957c' };

/** The Arena's NPC level that is shown by this name, unless a player has it. */
function levelShownAs(name: string): NpcLevel | undefined {
  if (findByName(session.players, name)) return undefined;
  return NPC_LEVELS.find((level) => t(`arena.npc.${level}`) === name);
}

/** What the log and the console call whoever is shown by this name. */
export function loggedName(shown: string): string {
  const level = levelShownAs(shown);
  return level ? NPC_NAMES[level] : shown;
}

/** Of the player or the Arena's NPC level that is shown by this name. Anyone else is a stranger. */
export function emblemOf(name: string): Emblem {
  const player = findByName(session.players, name);
  if (!player) {
    const level = levelShownAs(name);
    return level ? NPC_EMBLEMS[level] : STRANGER;
  }
  const { figure, color } = lookOf(player);
  return { figure: FIGURES[figure], color: COLORS[color] };
}
