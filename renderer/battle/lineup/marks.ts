import hourglass from 'game-icon:hourglass';
import type { Element } from '../../../core/battle/elements.ts';
import type { Pace, PairEnd } from '../../../core/battle/race.ts';
import type { Match, Winner } from '../../../core/battle/match.ts';
import { formatExact, formatNumber } from '../../ui/format.ts';
import { GLYPHS } from '../../ui/glyphs.ts';
import { t, type PlainKey } from '../../ui/text.ts';

/** "1st" */
export function placeName(slot: number): string {
  return t('battle.place', { place: slot + 1 });
}

/** How a hero's card shows what has become of it. */
export interface CardMarks {
  readonly chosen?: boolean;
  readonly badge?: string;
  readonly stamp?: string;
}

/** An outcome as side A sees it, told by a word and a sign as well as a color. */
export interface Mark {
  readonly label: PlainKey;
  readonly sign: string;
  readonly tone: 'good' | 'bad' | 'soft';
}

export const MATCH_MARKS: Readonly<Record<Winner, Mark>> = {
  a: { label: 'battle.mark.win', sign: GLYPHS.check, tone: 'good' },
  draw: { label: 'battle.mark.draw', sign: GLYPHS.minus, tone: 'soft' },
  b: { label: 'battle.mark.loss', sign: GLYPHS.close, tone: 'bad' },
};

export const PAIR_MARKS: Readonly<Record<PairEnd, Mark>> = {
  won: { ...MATCH_MARKS.a, label: 'battle.mark.won' },
  lost: { ...MATCH_MARKS.b, label: 'battle.mark.lost' },
  'both-fall': { ...MATCH_MARKS.draw, label: 'battle.mark.both-fall' },
  'out-of-time': { label: 'battle.mark.out-of-time', sign: hourglass, tone: 'soft' },
};

/** "10 blows of 46 · 135 ticks" */
export function formatPace({ damage, blows, ticks }: Pace): string {
  if (damage === 0) return t('battle.pace.harmless');
  return t('battle.pace', { blows, damage: formatExact(damage), ticks, time: formatNumber(ticks) });
}

/** "Wins in Wood and Fire. Draws in Earth. Loses in Metal and Water." */
export function describeResults(
  results: readonly { readonly environment: Element; readonly winner: Winner }[],
): string {
  return (['a', 'draw', 'b'] as const)
    .flatMap((winner) => {
      const where = results
        .filter((result) => result.winner === winner)
        .map(({ environment }) => t(`common.element.${environment}`));
      if (where.length === 0) return [];
      if (where.length === results.length) return t(`battle.everywhere.${winner}`);
      return t(`battle.somewhere.${winner}`, { where });
    })
    .join(' ');
}

export function describeOutcomes(matches: readonly Match[]): string {
  return describeResults(matches.map(({ setup, winner }) => ({ ...setup, winner })));
}
