import leaf from 'game-icon:oak-leaf';
import rock from 'game-icon:rock';
import star from 'game-icon:round-star';
import fire from 'game-icon:small-fire';
import type { Special } from '../../../../core/games/duel/creatures/creature.ts';
import type { Fight } from '../../../../core/games/duel/game.ts';
import { bySide, otherSide, type Side, type Sides } from '../../../../core/shared/sides.ts';
import type { LogEntry } from '../../../fight/log-entry.ts';
import type { Timed } from '../../../fight/script.ts';
import type { StageFighter, Strike, StrikeEffect } from '../../../fight/strikes.ts';
import { t, tagged } from '../../../ui/text.ts';
import type { Look } from '../looks.ts';
import type { Beat } from './timeline.ts';

const EFFECTS: Readonly<Record<Special | 'plain', Omit<StrikeEffect, 'color'>>> = {
  plain: { trail: 'slash', sound: 'blow' },
  stun: { trail: 'bolt', sound: 'stun', particle: star },
  second: { trail: 'cross', sound: 'second-blow', particle: leaf },
  double: { trail: 'rocks', sound: 'double', particle: rock, heavy: true },
  hellfire: { trail: 'flame', sound: 'hellfire', particle: fire, heavy: true },
};

/** A blow of either Duel, as the stage shows it. */
export function strikeOf(
  { at, side, damage, special }: Timed & { side: Side; damage: number; special: Special | null },
  looks: Sides<Look>,
  caption: string | undefined,
): Strike {
  const effect = { ...EFFECTS[special ?? 'plain'], color: looks[side].color };
  return { at, side, label: `−${damage}`, caption, notable: effect.heavy, effect };
}

export function stageStrikes(beats: readonly Beat[], looks: Sides<Look>): Strike[] {
  return beats
    .filter((beat) => beat.type === 'blow')
    .map((blow) => {
      const special = blow.special && t(`duel.special.${blow.special}`);
      const extra = blow.damage - blow.base;
      const caption = special && extra > 0 ? t('duel.special.extra', { special, extra }) : special;
      return strikeOf(blow, looks, caption ?? undefined);
    });
}

export type Condition =
  'ready' | 'attacking' | 'defending' | 'stunned' | 'missing' | 'destroyed' | 'wins';

/** How a creature stands just after a beat. */
export function conditionOf(side: Side, beat: Beat | undefined): Condition {
  if (beat === undefined || beat.type === 'coin') return 'ready';
  const own = beat.side === side;
  if (beat.type === 'destroyed') return own ? 'destroyed' : 'wins';
  if (beat.type === 'missed') return own ? 'missing' : 'ready';
  if (own) return 'attacking';
  return beat.special === 'stun' ? 'stunned' : 'defending';
}

export function stageFighters(looks: Sides<Look>, beat: Beat | undefined): Sides<StageFighter> {
  return bySide((side) => {
    const condition = conditionOf(side, beat);
    return {
      ...looks[side],
      enteredAt: 0,
      fellAt: condition === 'destroyed' ? beat?.at : undefined,
      badge: ['stunned', 'missing', 'wins'].includes(condition)
        ? t(`duel.condition.${condition}`)
        : undefined,
    };
  });
}

export function logEntries(
  { fighters }: Fight,
  beats: readonly Beat[],
  looks: Sides<Look>,
): LogEntry[] {
  return beats.map((beat) => {
    const { at, side, turn } = beat;
    const entry = { at, time: String(turn), actor: fighters[side].name, color: looks[side].color };
    if (beat.type !== 'blow') return { ...entry, text: t(`duel.log.${beat.type}`) };
    return {
      ...entry,
      text: tagged(`duel.log.${beat.special ?? 'blow'}`, { damage: beat.damage }),
      note: t('duel.log.left', { hitPoints: beat.hitPoints[otherSide(side)] }),
    };
  });
}
