import { bonusOf, type Belongings } from './belongings.ts';
import type { CharacterStats, Lair } from './tables.ts';
import { amountOf } from './traits.ts';

export interface Armed extends Belongings {
  readonly character: CharacterStats;
}

/** Before any monster's trait. */
export function playerDamage({ character, weapon }: Armed): number {
  return character.damage + bonusOf(weapon);
}

export function playerBlow(player: Armed, lair: Lair): number {
  const damage = amountOf(lair, 'ward') > 0 ? player.character.damage : playerDamage(player);
  return Math.max(1, damage - amountOf(lair, 'armor'));
}

/** How many blows kill a fresh monster, counting what it heals between them. */
export function blowsToKill(player: Armed, lair: Lair): number {
  const blow = playerBlow(player, lair);
  const drains = monsterBlow(player, lair, Math.max(...lair.damages)) > 0;
  const gain = blow - (drains ? amountOf(lair, 'drain') : 0);
  return 1 + Math.max(0, Math.ceil((lair.health - blow) / gain));
}

/** What the player's armor blocks of each blow. */
function blockedIn({ armor }: Belongings, lair: Lair): number {
  return amountOf(lair, 'pierce') > 0 ? 0 : bonusOf(armor);
}

export function monsterBlow(player: Belongings, lair: Lair, monsterDamage: number): number {
  return Math.max(0, monsterDamage - blockedIn(player, lair));
}

/** The damages that a monster can appear with, while so many of its group wait behind it. */
export function damagesIn(lair: Lair, waiting: number): number[] {
  return lair.damages.map((damage) => damage + waiting * amountOf(lair, 'pack'));
}

/** The player's chance to strike first, in percent. */
export function firstBlowChance(lair: Lair): number {
  if (amountOf(lair, 'ambush') > 0) return 0;
  return amountOf(lair, 'slow') > 0 ? 100 : 50;
}

/** The health that it costs to kill a monster with no trait, counted from a turn of the player's. */
export function costOfKill(player: Armed, lair: Lair, health: number, damage: number): number {
  return (Math.ceil(health / playerBlow(player, lair)) - 1) * monsterBlow(player, lair, damage);
}
