import { bonusOf, type Belongings } from './belongings.ts';
import type { CharacterStats } from './tables.ts';

export interface Armed extends Belongings {
  readonly character: CharacterStats;
}

export function playerBlow({ character, weapon }: Armed): number {
  return character.damage + bonusOf(weapon);
}

export function monsterBlow({ armor }: Belongings, monsterDamage: number): number {
  return Math.max(0, monsterDamage - bonusOf(armor));
}

export function blowsToKill(player: Armed, monsterHealth: number): number {
  return Math.ceil(monsterHealth / playerBlow(player));
}

/** The health that it costs to kill a monster, counted from a turn of the player's. */
export function costOfKill(player: Armed, monsterHealth: number, monsterDamage: number): number {
  return (blowsToKill(player, monsterHealth) - 1) * monsterBlow(player, monsterDamage);
}
