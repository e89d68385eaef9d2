import flame from 'game-icon:flame';
import leaf from 'game-icon:oak-leaf';
import rock from 'game-icon:rock';
import shuriken from 'game-icon:shuriken';
import drop from 'game-icon:water-drop';
import { counters, type Element } from '../../core/battle/elements.ts';
import type { Match } from '../../core/battle/match.ts';
import { bySide, otherSide, type Sides } from '../../core/shared/sides.ts';
import type { FrameShape, Trail } from '../fight/shapes.ts';
import type { StageFighter, Strike, StrikeEffect } from '../fight/strikes.ts';
import { formatNumber } from '../ui/format.ts';
import { heroFigure } from '../ui/hero/hero-figures.svelte.ts';
import { t } from '../ui/text.ts';
import { elementColor } from './narration.ts';
import type { Act, BattleScript } from './script.ts';

const LOOKS: Readonly<Record<Element, { shape: FrameShape; trail: Trail; particle: string }>> = {
  Wood: { shape: 'diamond', trail: 'vine', particle: leaf },
  Fire: { shape: 'triangle', trail: 'flame', particle: flame },
  Earth: { shape: 'square', trail: 'rocks', particle: rock },
  Metal: { shape: 'circle', trail: 'slash', particle: shuriken },
  Water: { shape: 'drop', trail: 'wave', particle: drop },
};

const BLOCKED: StrikeEffect = { trail: 'slash', color: 'var(--text-soft)', sound: 'blocked' };

function effectOf(striker: Element, target: Element): StrikeEffect {
  const { trail, particle } = LOOKS[striker];
  const heavy = counters(striker, target);
  const sound = heavy ? 'heavy-blow' : 'blow';
  return { trail, particle, heavy, sound, color: elementColor(striker) };
}

export function stageFighters({ setup }: Match, { pair, at, closesAt }: Act): Sides<StageFighter> {
  return bySide((side) => {
    const hero = setup.teams[side][pair.slot];
    return {
      figure: heroFigure(hero),
      shape: LOOKS[hero.element].shape,
      color: elementColor(hero.element),
      deep: `var(--${hero.element.toLowerCase()}-deep)`,
      enteredAt: at,
      fellAt: pair.fallen.includes(side) ? closesAt : undefined,
    };
  });
}

export function stageStrikes({ setup }: Match, { blows }: BattleScript, { pair }: Act): Strike[] {
  const elements = bySide((side) => setup.teams[side][pair.slot].element);
  const effects = bySide((side) => effectOf(elements[side], elements[otherSide(side)]));
  return blows
    .filter(({ slot }) => slot === pair.slot)
    .map(({ at, side, damage, healthLeft }) => {
      if (damage === 0)
        return { at, side, label: '0', caption: t('battle.blocked'), effect: BLOCKED };
      const effect = effects[side];
      const caption = effect.heavy ? t('battle.counter') : undefined;
      return { at, side, label: formatNumber(-damage), caption, effect, notable: healthLeft === 0 };
    });
}
