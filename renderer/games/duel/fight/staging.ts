import leaf from 'game-icon:oak-leaf';
import rock from 'game-icon:rock';
import star from 'game-icon:round-star';
import fire from 'game-icon:small-fire';
import type { Special } from '../../../../core/games/duel/creatures/creature.ts';
import type { Fight } from '../../../../core/games/duel/game.ts';
import { bySide, otherSide, type Side, type Sides } from '../../../../core/shared/sides.ts';
import type { LogEntry } from '../../../fight/log-entry.ts';
import type { StageFighter, Strike, StrikeEffect } from '../../../fight/strikes.ts';
import type { Look } from '../looks.ts';
import type { Beat } from './timeline.ts';

interface SpecialShow {
  readonly caption: string;
  /** In the log, before the damage. */
  readonly deed: string;
  readonly effect: Omit<StrikeEffect, 'color'>;
}

const SPECIALS: Readonly<Record<Special, SpecialShow>> = {
  stun: {
    caption: 'Stun',
    deed: 'stuns for',
    effect: { trail: 'bolt', sound: 'stun', particle: star },
  },
  second: {
    caption: 'Second blow',
    deed: 'hits again for',
    effect: { trail: 'cross', sound: 'second-blow', particle: leaf },
  },
  double: {
    caption: 'Double',
    deed: 'doubles to',
    effect: { trail: 'rocks', sound: 'double', particle: rock, heavy: true },
  },
  hellfire: {
    caption: 'Hellfire',
    deed: 'hurls hellfire for',
    effect: { trail: 'flame', sound: 'hellfire', particle: fire, heavy: true },
  },
};

const PLAIN_BLOW = { trail: 'slash', sound: 'blow' } as const;

const DEEDS = {
  coin: 'wins the coin',
  missed: 'misses its turn',
  destroyed: 'is destroyed',
} as const;

export function stageStrikes(beats: readonly Beat[], looks: Sides<Look>): Strike[] {
  return beats
    .filter((beat) => beat.type === 'blow')
    .map(({ at, side, base, damage, special }) => {
      const show = special === null ? undefined : SPECIALS[special];
      const extra = damage > base ? ` +${damage - base}` : '';
      const effect = { ...(show?.effect ?? PLAIN_BLOW), color: looks[side].color };
      return {
        at,
        side,
        label: `−${damage}`,
        caption: show && `${show.caption}${extra}`,
        notable: show?.effect.heavy,
        effect,
      };
    });
}

export type Condition =
  'Ready' | 'Attacking' | 'Defending' | 'Stunned' | 'Misses its turn' | 'Destroyed' | 'Wins';

/** How a creature stands just after a beat. */
export function conditionOf(side: Side, beat: Beat | undefined): Condition {
  if (beat === undefined || beat.type === 'coin') return 'Ready';
  const own = beat.side === side;
  if (beat.type === 'destroyed') return own ? 'Destroyed' : 'Wins';
  if (beat.type === 'missed') return own ? 'Misses its turn' : 'Ready';
  if (own) return 'Attacking';
  return beat.special === 'stun' ? 'Stunned' : 'Defending';
}

export function stageFighters(looks: Sides<Look>, beat: Beat | undefined): Sides<StageFighter> {
  return bySide((side) => {
    const condition = conditionOf(side, beat);
    return {
      ...looks[side],
      enteredAt: 0,
      fellAt: condition === 'Destroyed' ? beat?.at : undefined,
      badge: ['Stunned', 'Misses its turn', 'Wins'].includes(condition) ? condition : undefined,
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
    if (beat.type !== 'blow') return { ...entry, text: DEEDS[beat.type] };
    return {
      ...entry,
      text: beat.special === null ? 'hits for' : SPECIALS[beat.special].deed,
      amount: String(beat.damage),
      note: `${beat.hitPoints[otherSide(side)]} left`,
    };
  });
}
