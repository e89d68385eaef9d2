import hourglass from 'game-icon:hourglass';
import type { Pace, PairEnd } from '../../../core/battle/race.ts';
import type { Match, Winner } from '../../../core/battle/match.ts';
import { formatCount, formatExact, formatNumber } from '../../../core/shared/numbers.ts';
import { GLYPHS } from '../../ui/glyphs.ts';

/** Joins words as a sentence does: "Wood, Fire, and Earth". */
export const LIST = new Intl.ListFormat('en');

/** An outcome as side A sees it, told by a word and a sign as well as a color. */
export interface Mark {
  readonly label: string;
  readonly sign: string;
  readonly tone: 'good' | 'bad' | 'soft';
}

export const MATCH_MARKS: Readonly<Record<Winner, Mark>> = {
  a: { label: 'Win', sign: GLYPHS.check, tone: 'good' },
  draw: { label: 'Draw', sign: GLYPHS.minus, tone: 'soft' },
  b: { label: 'Loss', sign: GLYPHS.close, tone: 'bad' },
};

export const PAIR_MARKS: Readonly<Record<PairEnd, Mark>> = {
  won: { ...MATCH_MARKS.a, label: 'Won' },
  lost: { ...MATCH_MARKS.b, label: 'Lost' },
  'both-fall': { ...MATCH_MARKS.draw, label: 'Both fall' },
  'out-of-time': { label: 'Out of time', sign: hourglass, tone: 'soft' },
};

/** "10 blows of 46 · 135 ticks" */
export function formatPace({ damage, blows, ticks }: Pace): string {
  if (damage === 0) return 'Its blows do no damage';
  const time = `${formatNumber(ticks)} ${ticks === 1 ? 'tick' : 'ticks'}`;
  return `${formatCount(blows, 'blow')} of ${formatExact(damage)} · ${time}`;
}

/** "Wins in Wood and Fire. Draws in Earth. Loses in Metal and Water." */
export function describeOutcomes(matches: readonly Match[]): string {
  const verbs = [
    ['a', 'Wins'],
    ['draw', 'Draws'],
    ['b', 'Loses'],
  ] as const;
  return verbs
    .flatMap(([winner, verb]) => {
      const where = matches.filter((match) => match.winner === winner);
      if (where.length === 0) return [];
      if (where.length === matches.length) return `${verb} in every environment.`;
      return `${verb} in ${LIST.format(where.map(({ setup }) => setup.environment))}.`;
    })
    .join(' ');
}
