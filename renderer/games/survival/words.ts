import { isGear, isPlace, type Action } from '../../../core/games/survival/actions.ts';
import type { Hint } from '../../../core/games/survival/analysis/par.ts';
import { bonusOf } from '../../../core/games/survival/belongings.ts';
import type { Run } from '../../../core/games/survival/run.ts';
import type { RunState } from '../../../core/games/survival/state.ts';
import type {
  CharacterId,
  Drop,
  GearId,
  Lair,
  PlaceId,
  Prize,
} from '../../../core/games/survival/tables.ts';
import { amountOf, type Trait } from '../../../core/games/survival/traits.ts';
import { BANDS, type Level } from '../../../core/games/survival/winter/levels.ts';
import { TIE, type Option } from '../../../core/games/survival/winter/solver.ts';
import type { Span } from '../../../core/text/message.ts';
import { formatChance, formatFixed, formatNumber, formatPercent } from '../../ui/format.ts';
import { t, tagged } from '../../ui/text.ts';

export function characterName(character: CharacterId): string {
  return t(`survival.character.${character}`);
}

export function titleOf({ setup: { name, character } }: Run): string {
  return t('survival.title', { name, character: characterName(character) });
}

export function placeName(place: PlaceId): string {
  return t(`survival.place.${place}`);
}

export function gearName(gear: GearId): string {
  return t(`survival.gear.${gear}`);
}

export function prizeName(prize: Prize): string {
  return t(`survival.prize.${prize}`);
}

/** In the form that goes with the count, which it leaves out. */
export function monsterName({ monster }: Pick<Lair, 'monster'>, count = 1): string {
  return t(`survival.monster.${monster}`, { count });
}

/** "3", or "3 to 6". */
export function formatSpan(values: readonly number[]): string {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return low === high ? formatNumber(low) : t('survival.span', { low, high });
}

/** "2 Bears" */
export function formatGroup(lair: Lair, count: number): string {
  return t('survival.group', { count, monsters: monsterName(lair, count) });
}

/** "1 to 3 Bears" */
export function formatGroups(lair: Lair): string {
  const { smallestGroup: least, largestGroup: most } = lair;
  return t('survival.groups', { least, most, monsters: monsterName(lair, most) });
}

/** An ellipsis stands for a par that is still being worked out. */
export function formatPar(par: number | undefined): string {
  return par === undefined ? '…' : formatFixed(par, 1);
}

/** A chance from Winter's solver, which is exact but for rounding. */
export function formatOdds(chance: number | undefined): string {
  if (chance === undefined) return '…';
  return formatChance({ value: chance, certain: chance === 0 || chance > 1 - TIE });
}

export function levelTitle(level: Level): string {
  return t('winter.level.title', { level, name: t(`winter.level.${level}`) });
}

export function formatBand(level: Level): string {
  const { least, below } = BANDS[level];
  return below === Infinity
    ? t('winter.band.top', { least: formatPercent(least) })
    : t('winter.band', { least, below: formatPercent(below) });
}

export function traitText({ id, amount }: Trait): string {
  return t(`winter.trait.${id}.text`, { amount });
}

export function dropName(drop: Drop): string {
  if (drop.kind === 'gear') return gearName(drop.gear);
  return drop.kind === 'money' ? t('survival.coins', { coins: drop.coins }) : t('survival.nothing');
}

/** The left-hand side of a blow's sum: "5 + 2 Gun". */
export function playerSum({ character: { damage }, weapon }: RunState, lair: Lair): string {
  if (amountOf(lair, 'ward') > 0) return t('survival.sum.warded', { damage });
  const armed = weapon
    ? t('survival.sum.player', { damage, bonus: bonusOf(weapon), weapon: gearName(weapon) })
    : t('survival.sum.unarmed', { damage });
  const blocked = amountOf(lair, 'armor');
  if (blocked === 0) return armed;
  return t('survival.sum.armored', { damage: weapon ? armed : damage, blocked });
}

/** "7 − 3 armor" */
export function monsterSum({ armor }: RunState, lair: Lair, damages: readonly number[]): string {
  const damage = formatSpan(damages);
  return amountOf(lair, 'pierce') > 0
    ? t('survival.sum.pierced', { damage })
    : t('survival.sum.armored', { damage, blocked: bonusOf(armor) });
}

export function actionName(action: Action): string {
  if (isGear(action)) return t('survival.action.buy', { gear: gearName(action) });
  if (action === 'safe-house') return t('survival.action.rest');
  if (isPlace(action)) return t('survival.action.go', { place: placeName(action) });
  return t(`survival.action.${action}`);
}

export function hintText(hint: Hint | Option): Span[] {
  const step = actionName(hint.action);
  if ('days' in hint) {
    const shown = formatNumber(hint.days);
    return tagged('survival.hint.days', { step, shown, days: Math.round(hint.days * 100) / 100 });
  }
  if (hint.chance === 0) return tagged('winter.hint.none');
  return tagged('winter.hint', { step, chance: formatOdds(hint.chance) });
}

/** Why the player's damage is not the character's own, if it is not. */
export function weaponReason({ character: { damage }, weapon }: RunState): string | undefined {
  if (weapon === null) return undefined;
  return t('survival.reason.weapon', { damage, weapon: gearName(weapon), bonus: bonusOf(weapon) });
}

export function armorReason({ armor }: RunState): string | undefined {
  if (armor === null) return undefined;
  return t('survival.reason.armor', { armor: gearName(armor), bonus: bonusOf(armor) });
}
