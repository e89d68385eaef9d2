import dustCloud from 'game-icon:dust-cloud';
import twoCoins from 'game-icon:two-coins';
import type { ComponentProps } from 'svelte';
import {
  CHARACTER_IDS,
  CHARACTERS,
  DROPS,
  GEAR,
  GEAR_IDS,
  LAIR_IDS,
  LAIRS,
  type Drop,
} from '../../../core/games/survival/tables.ts';
import { itemAt } from '../../../core/shared/lists.ts';
import type RuleTable from '../../rulebook/RuleTable.svelte';
import { formatPercent, formatList } from '../../ui/format.ts';
import { t } from '../../ui/text.ts';
import { CHARACTER_ART, MONSTER_ART, GEAR_FIGURES } from './art.ts';
import {
  characterName,
  dropName,
  formatGroups,
  formatSpan,
  gearName,
  placeName,
  prizeName,
} from './words.ts';

function dropFigure(drop: Drop): string {
  if (drop.kind === 'gear') return GEAR_FIGURES[drop.gear];
  return drop.kind === 'money' ? twoCoins : dustCloud;
}

export function survivalTables(): ComponentProps<typeof RuleTable>[] {
  const stats = [t('survival.stat.damage'), t('survival.stat.health'), t('survival.stat.coins')];
  return [
    {
      heading: t('survival.table.characters'),
      columns: [t('survival.camp.character'), ...stats],
      rows: CHARACTER_IDS.map((id) => {
        const { damage, health, money } = CHARACTERS[id];
        return {
          ...CHARACTER_ART[id],
          name: characterName(id),
          cells: [damage, health, money],
        };
      }),
      note: t('survival.table.characters.note'),
    },
    {
      heading: t('survival.table.monsters'),
      columns: [
        t('survival.table.place'),
        t('survival.table.group'),
        ...stats,
        t('survival.table.prize'),
      ],
      rows: LAIR_IDS.map((id) => {
        const { monster, damages, health, reward, prize } = LAIRS[id];
        const cells = [
          formatGroups(LAIRS[id]),
          formatSpan(damages),
          health,
          reward === 'loot' ? t('survival.table.loot') : reward,
          prize ? prizeName(prize) : t('survival.table.none'),
        ];
        return { ...MONSTER_ART[monster], name: placeName(id), cells };
      }),
      note: t('survival.table.monsters.note'),
    },
    {
      heading: placeName('tool-store'),
      columns: [t('survival.table.item'), t('survival.table.effect'), t('survival.sheet.price')],
      rows: GEAR_IDS.map((id) => {
        const { slot, bonus, price } = GEAR[id];
        return {
          figure: GEAR_FIGURES[id],
          name: gearName(id),
          cells: [t('survival.table.bonus', { slot, bonus }), price],
        };
      }),
      note: t('survival.table.store.note'),
    },
    {
      heading: t('survival.table.drops'),
      columns: [t('survival.table.drop'), t('survival.table.chance'), t('survival.table.which')],
      rows: DROPS.map(({ name, percent, drops }) => {
        const shares = drops.map((share) =>
          t('survival.table.share', {
            drop: dropName(share.drop),
            chance: formatPercent(share.percent),
          }),
        );
        return {
          figure: dropFigure(itemAt(drops, 0).drop),
          name: t(`survival.drops.${name}`),
          cells: [formatPercent(percent), drops.length > 1 ? formatList(shares, 'or') : '–'],
        };
      }),
      note: t('survival.table.drops.note'),
    },
  ];
}
