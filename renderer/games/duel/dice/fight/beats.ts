import type { DiceFight } from '../../../../../core/games/duel/dice/fights.ts';
import type { DiceEvent } from '../../../../../core/games/duel/dice/game.ts';
import { bySide, otherSide, type Side, type Sides } from '../../../../../core/shared/sides.ts';
import type { LogEntry } from '../../../../fight/log-entry.ts';
import type { Script, Timed } from '../../../../fight/script.ts';
import type { StageFighter, Strike } from '../../../../fight/strikes.ts';
import { t, tagged } from '../../../../ui/text.ts';
import { strikeOf } from '../../fight/staging.ts';
import type { Look } from '../../looks.ts';

/** A roll's time is when its dice come to rest. */
export type Beat = DiceEvent & Timed;

export const THROW_MS = 850;
/** The dice that a player confirms lie on their slots already. */
export const CONFIRMED_MS = 20;

const LEAD_IN_MS: Readonly<Record<DiceEvent['type'], number>> = {
  coin: 900,
  roll: THROW_MS + 550,
  placed: 600,
  blow: 750,
  stunned: 550,
  resisted: 550,
  missed: 700,
  destroyed: 450,
};
const OWN_LEAD_IN_MS: Partial<typeof LEAD_IN_MS> = { placed: CONFIRMED_MS, blow: 400 };
const LAST_LOOK_MS = 1400;

/** `present` are the sides that are being played at this screen, as it is shown. */
export function layOut(
  { events, latest }: DiceFight,
  present: readonly Side[],
): Script & { readonly beats: readonly Beat[] } {
  let at = 0;
  const beats = events.map((event) => {
    const own = present.includes(event.side) ? OWN_LEAD_IN_MS[event.type] : undefined;
    at += own ?? LEAD_IN_MS[event.type];
    return { ...event, at };
  });
  const duration = at + (latest.winner === null ? 0 : LAST_LOOK_MS);
  return { beats, duration, stops: beats.map((beat) => beat.at) };
}

export function stageStrikes(beats: readonly Beat[], looks: Sides<Look>): Strike[] {
  return beats
    .filter((beat) => beat.type === 'blow')
    .map((blow) => {
      const { special, blocked } = blow;
      // Whether a stun holds is drawn after the blow, and has a beat of its own.
      if (special && special !== 'stun') return strikeOf(blow, looks, t(`duel.special.${special}`));
      return strikeOf(blow, looks, blocked > 0 ? t('dice.stage.blocked', { blocked }) : undefined);
    });
}

function badgeOf(side: Side, { type, side: whose }: Beat): string | undefined {
  if (side !== whose) return type === 'destroyed' ? t('duel.condition.wins') : undefined;
  if (type === 'stunned') return t('duel.condition.stunned');
  if (type === 'resisted') return t('dice.stage.resisted');
  return type === 'missed' ? t('duel.condition.missing') : undefined;
}

export function stageFighters(looks: Sides<Look>, beat: Beat | undefined): Sides<StageFighter> {
  return bySide((side) => ({
    ...looks[side],
    enteredAt: 0,
    fellAt: beat?.type === 'destroyed' && beat.side === side ? beat.at : undefined,
    badge: beat && badgeOf(side, beat),
  }));
}

function deedOf(beat: Beat): LogEntry['text'] {
  switch (beat.type) {
    case 'roll':
      return tagged('dice.log.roll', { pips: beat.roll.map(String) });
    case 'placed':
      return tagged('dice.log.placed', { ...beat.placing });
    case 'blow': {
      const { special, damage } = beat;
      return tagged(`duel.log.${special === null || special === 'stun' ? 'blow' : special}`, {
        damage,
      });
    }
    case 'stunned':
    case 'resisted':
      return t(`dice.log.${beat.type}`);
    default:
      return t(`duel.log.${beat.type}`);
  }
}

export function logEntries(
  beats: readonly Beat[],
  names: Sides<string>,
  looks: Sides<Look>,
): LogEntry[] {
  return beats.map((beat) => {
    const { at, side, turn, gauges } = beat;
    const { hitPoints } = gauges[otherSide(side)];
    const note = beat.type === 'blow' ? t('duel.log.left', { hitPoints }) : undefined;
    return {
      at,
      time: String(turn),
      actor: names[side],
      color: looks[side].color,
      text: deedOf(beat),
      note,
    };
  });
}

/** For a screen reader. The result has its own banner. */
export function narrate(beat: Beat, names: Sides<string>): string | undefined {
  const name = names[beat.side];
  const foe = otherSide(beat.side);
  switch (beat.type) {
    case 'coin':
      return t('duel.fight.first', { name });
    case 'roll':
      return t('dice.say.roll', { name, pips: beat.roll.map(String) });
    case 'placed':
      return t('dice.say.placed', { name, ...beat.placing });
    case 'blow':
      return t('dice.say.blow', {
        name: names[foe],
        damage: beat.damage,
        left: beat.gauges[foe].hitPoints,
      });
    case 'stunned':
    case 'resisted':
      return t(`dice.say.${beat.type}`, { name });
    default:
      return undefined;
  }
}
