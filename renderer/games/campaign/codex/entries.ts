import target from 'game-icon:archery-target';
import clover from 'game-icon:clover';
import coinsPile from 'game-icon:coins-pile';
import evilBook from 'game-icon:evil-book';
import gemPendant from 'game-icon:gem-pendant';
import chevrons from 'game-icon:rank-2';
import stairs from 'game-icon:stairs-goal';
import friends from 'game-icon:three-friends';
import { start } from '../../../../core/games/campaign/actions.ts';
import { isCost } from '../../../../core/games/campaign/changes.ts';
import {
  SHRINES,
  type Omens,
  type ShrineId,
} from '../../../../core/games/campaign/content/shrines.ts';
import type { Change } from '../../../../core/games/campaign/state.ts';
import { TABLES } from '../../../../core/games/campaign/tables.ts';
import type { Gift } from '../../../../core/games/campaign/unlocks.ts';
import type { PowerLook } from '../../../battle/powers.ts';
import { t } from '../../../ui/text.ts';
import { describeChange, levelTerm } from '../terms.ts';

const GIFT_ICONS: Readonly<Record<Gift, string>> = {
  purse: coinsPile,
  companion: friends,
  training: target,
  veteran: chevrons,
  heirloom: gemPendant,
  pact: evilBook,
  charm: clover,
};

export function giftLook(id: Gift): PowerLook {
  return {
    name: t(`campaign-terms.gift.${id}.name`),
    rule: t(`campaign-terms.gift.${id}.text`),
    icon: GIFT_ICONS[id],
    color: 'var(--good)',
  };
}

export function levelLook(level: number): PowerLook {
  const { name, text } = levelTerm(TABLES, level);
  return {
    name: t('campaign-story.codex.level', { level, name }),
    rule: text,
    icon: stairs,
    color: 'var(--fire)',
  };
}

/** Stand-ins for what a shrine draws. The codex never names them. */
const ANY: Omens = { relic: 'sundial', ownRelic: 'sundial', stranger: 'kraken', element: 'Wood' };

function describeAny(id: ShrineId, change: Change): string {
  switch (change.kind) {
    case 'relic':
    case 'lose-relic':
    case 'learn':
    case 'element':
      return t(`campaign-story.codex.any.${change.kind}`);
    case 'recruit':
      return t('campaign-story.codex.any.recruit', change);
    default:
      return id === 'wishing-well'
        ? t('campaign-story.codex.any.purse', TABLES.shrines[id])
        : describeChange(TABLES, change);
  }
}

/** A shrine's terms, whatever the run. */
export function bargainOf(id: ShrineId): { text: string; cost: boolean }[] {
  const changes = SHRINES[id](TABLES.shrines[id], ANY, start({ seed: 'CODEX', level: 1 })) ?? [];
  return changes.map((change) => ({ text: describeAny(id, change), cost: isCost(change) }));
}
