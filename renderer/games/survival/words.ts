import { formatCount, formatNumber } from '../../../core/shared/numbers.ts';
import { isGear, isPlace } from '../../../core/games/survival/actions.ts';
import type { Hint } from '../../../core/games/survival/analysis/par.ts';
import { bonusOf } from '../../../core/games/survival/belongings.ts';
import type { Run } from '../../../core/games/survival/run.ts';
import type { RunState } from '../../../core/games/survival/state.ts';
import {
  CHARACTERS,
  GEAR,
  LAIRS,
  PLACE_NAMES,
  type Drop,
  type LairId,
} from '../../../core/games/survival/tables.ts';

export function titleOf({ setup: { name, character } }: Run): string {
  return `${name} the ${CHARACTERS[character].name}`;
}

export function capitalized(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** "3", or "3 to 6". */
export function formatSpan(values: readonly number[]): string {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return low === high ? `${low}` : `${low} to ${high}`;
}

export function formatGroup(lair: LairId, count: number): string {
  return formatCount(count, LAIRS[lair].monster);
}

export function formatPar(par: number): string {
  return par.toFixed(1);
}

export function dropName(drop: Drop): string {
  if (drop.kind === 'gear') return GEAR[drop.gear].name;
  return drop.kind === 'money' ? formatCount(drop.coins, 'coin') : 'Nothing';
}

/** The left-hand side of a blow's sum: "5 + 2 Gun". */
export function playerSum({ character, weapon }: RunState): string {
  return `${character.damage} + ${bonusOf(weapon)} ${weapon ? GEAR[weapon].name : 'weapon'}`;
}

/** "7 − 3 armor" */
export function monsterSum({ armor }: RunState, damages: readonly number[]): string {
  return `${formatSpan(damages)} − ${bonusOf(armor)} armor`;
}

export function hintStep({ action }: Hint): string {
  if (isGear(action)) return `Buy the ${GEAR[action].name}`;
  if (!isPlace(action)) return capitalized(action);
  return `${action === 'safe-house' ? 'Rest at' : 'Go to'} the ${PLACE_NAMES[action]}`;
}

export function hintDays({ days }: Hint): string {
  return `${formatNumber(days)} more ${formatNumber(days) === '1' ? 'day' : 'days'} expected`;
}

/** Why the player's damage is not the character's own, if it is not. */
export function weaponReason({ character, weapon }: RunState): string | undefined {
  if (weapon === null) return undefined;
  return `Base damage ${character.damage}, and the ${GEAR[weapon].name} adds ${bonusOf(weapon)}.`;
}

export function armorReason({ armor }: RunState): string | undefined {
  if (armor === null) return undefined;
  return `Base 0, and the ${GEAR[armor].name} takes ${bonusOf(armor)} off every blow.`;
}
