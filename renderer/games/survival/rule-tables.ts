import dustCloud from 'game-icon:dust-cloud';
import twoCoins from 'game-icon:two-coins';
import { itemAt } from '../../../core/shared/lists.ts';
import { formatCount } from '../../../core/shared/numbers.ts';
import {
  CHARACTER_IDS,
  CHARACTERS,
  DROPS,
  GEAR,
  GEAR_IDS,
  LAIR_IDS,
  LAIRS,
  PLACE_NAMES,
  type Drop,
} from '../../../core/games/survival/tables.ts';
import { CHARACTER_ART, GEAR_FIGURES, MONSTER_ART } from './art.ts';

function formatSpread(values: readonly number[]): string {
  return values.length === 1 ? values.join() : `${Math.min(...values)} to ${Math.max(...values)}`;
}

function dropName(drop: Drop): string {
  if (drop.kind === 'gear') return GEAR[drop.gear].name;
  return drop.kind === 'money' ? formatCount(drop.coins, 'coin') : 'Nothing';
}

function dropFigure(drop: Drop): string {
  if (drop.kind === 'gear') return GEAR_FIGURES[drop.gear];
  return drop.kind === 'money' ? twoCoins : dustCloud;
}

export const SURVIVAL_TABLES = [
  {
    heading: 'Characters',
    columns: ['Character', 'Damage', 'Health', 'Coins'],
    rows: CHARACTER_IDS.map((id) => {
      const { name, damage, health, money } = CHARACTERS[id];
      return { ...CHARACTER_ART[id], name, cells: [damage, health, money] };
    }),
    note: `The ${PLACE_NAMES['safe-house']} brings your health back to full.`,
  },
  {
    heading: 'Monsters',
    columns: ['Place', 'Group', 'Damage', 'Health', 'Coins', 'Prize'],
    rows: LAIR_IDS.map((id) => {
      const { monster, largestGroup, damages, health, reward, prize } = LAIRS[id];
      const cells = [
        `1 to ${largestGroup} ${monster}s`,
        formatSpread(damages),
        health,
        reward,
        prize ?? 'none',
      ];
      return { ...MONSTER_ART[id], name: PLACE_NAMES[id], cells };
    }),
    note: 'A group’s size is drawn anew at each visit, and a snake’s damage when it appears.',
  },
  {
    heading: PLACE_NAMES['tool-store'],
    columns: ['Item', 'Effect', 'Price'],
    rows: GEAR_IDS.map((id) => {
      const { name, slot, bonus, price } = GEAR[id];
      return {
        figure: GEAR_FIGURES[id],
        name,
        cells: [slot === 'weapon' ? `+${bonus} damage` : `Blocks ${bonus}`, price],
      };
    }),
    note: 'You hold one weapon and one armor. The store sells only what is better, and buys nothing back.',
  },
  {
    heading: 'What a snake drops',
    columns: ['Drop', 'Chance', 'Which'],
    rows: DROPS.map(({ name, percent, drops }) => {
      const shares = drops.map((share) => `${dropName(share.drop)} ${share.percent}%`);
      return {
        figure: dropFigure(itemAt(drops, 0).drop),
        name,
        cells: [`${percent}%`, drops.length > 1 ? shares.join(', ') : '–'],
      };
    }),
    note: 'A weapon or armor is taken only if it is better than the one you hold.',
  },
];
