import target from 'game-icon:archery-target';
import basket from 'game-icon:basket';
import blacksmith from 'game-icon:blacksmith';
import clover from 'game-icon:clover';
import coinsPile from 'game-icon:coins-pile';
import cook from 'game-icon:cook';
import cowled from 'game-icon:cowled';
import dwarf from 'game-icon:dwarf-face';
import potion from 'game-icon:health-potion';
import hoodedFigure from 'game-icon:hooded-figure';
import hotMeal from 'game-icon:hot-meal';
import monk from 'game-icon:monk-face';
import sleep from 'game-icon:night-sleep';
import chevrons from 'game-icon:rank-3';
import smithing from 'game-icon:sword-smithing';
import viking from 'game-icon:viking-head';
import wizard from 'game-icon:wizard-face';
import type { ShrineId } from '../../../../core/games/campaign/content/shrines.ts';
import type { Offer, OfferKind, Venue } from '../../../../core/games/campaign/state.ts';
import type { Tables } from '../../../../core/games/campaign/tables.ts';
import { elementColor } from '../../../battle/narration.ts';
import { heroFigure } from '../../../ui/hero/hero-figures.svelte.ts';
import type { Scene } from '../../../ui/scenery/scenes.ts';
import { t } from '../../../ui/text.ts';
import { RELIC_ICONS, SHRINE_ICONS } from '../art.ts';
import { STOP_COLORS } from '../looks.ts';
import { nameOf, relicTerm } from '../terms.ts';

export const VENUES: Readonly<Record<Venue, { scene: Scene; host: string; color: string }>> = {
  gift: { scene: 'road', host: monk, color: 'var(--gold)' },
  reward: { scene: 'battlefield', host: viking, color: STOP_COLORS.battle },
  spoils: { scene: 'hoard', host: viking, color: STOP_COLORS.battle },
  tavern: { scene: 'tavern', host: cook, color: STOP_COLORS.tavern },
  forge: { scene: 'tool-store', host: blacksmith, color: STOP_COLORS.elite },
  market: { scene: 'market', host: wizard, color: STOP_COLORS.market },
  camp: { scene: 'camp', host: dwarf, color: STOP_COLORS.camp },
  shrine: { scene: 'shrine', host: hoodedFigure, color: STOP_COLORS.shrine },
};

const WARES: Readonly<Record<OfferKind, [icon: string, color: string]>> = {
  recruit: [cowled, 'var(--gold)'],
  relic: [coinsPile, 'var(--gold)'],
  rank: [chevrons, '#8fc1ff'],
  temper: [smithing, '#ff9a5c'],
  heal: [potion, '#ff8a8a'],
  coins: [coinsPile, '#ffd966'],
  life: [clover, '#7fdc8a'],
  meal: [hotMeal, '#f2b95c'],
  rest: [sleep, '#8fc1ff'],
  forage: [basket, '#a8d977'],
  drill: [target, '#ff9a5c'],
  bargain: [hoodedFigure, STOP_COLORS.shrine],
};

interface OfferLook {
  readonly name: string;
  readonly icon: string;
  readonly color: string;
}

/** An offer goes by the name of its shrine, its relic or its recruit, or else of its kind. */
export function offerLook(
  tables: Tables,
  { kind, changes: [first] }: Offer,
  shrine: ShrineId | null,
): OfferLook {
  const [icon, color] = WARES[kind];
  if (shrine) {
    return { name: t(`campaign-lore.shrine.${shrine}.name`), icon: SHRINE_ICONS[shrine], color };
  }
  if (first?.kind === 'relic') {
    return { name: relicTerm(tables, first.relic).name, icon: RELIC_ICONS[first.relic], color };
  }
  if (first?.kind === 'recruit') {
    const hero = tables.heroes[first.hero];
    const tone = elementColor(hero.element);
    return { name: nameOf(tables, first.hero), icon: heroFigure(hero), color: tone };
  }
  return { name: t(`campaign-terms.offer.${kind}`), icon, color };
}
