import { itemAt, range } from '../../../core/shared/lists.ts';
import { drum, pitchOf, pluck, type Note } from './synth.ts';

export interface Theme {
  /** Semitones above middle D. The tune walks up and down it. */
  readonly scale: readonly number[];
  /** The bass of each bar, in turn. */
  readonly roots: readonly number[];
  /** In seconds. */
  readonly beat: number;
  /** The share of beats that have a note. */
  readonly density: number;
  readonly drumBeats: readonly number[];
}

const BEATS_PER_BAR = 8;
const STRIDES = [-2, -1, -1, 1, 1, 2];

export const HOME_THEME: Theme = {
  scale: [-5, -3, 0, 2, 4, 7, 9, 12],
  roots: [-12, -15, -10, -17],
  beat: 0.56,
  density: 0.5,
  drumBeats: [],
};

export function barSeconds(theme: Theme): number {
  return theme.beat * BEATS_PER_BAR;
}

/** One bar: a drone, a few drum beats, and a tune that wanders from the middle of the scale. */
export function composeBar(theme: Theme, bar: number, random: () => number): Note[] {
  const { scale, roots, beat, density, drumBeats } = theme;
  const root = itemAt(roots, bar % roots.length);
  const drone = [root, root + 7].map((step): Note => ({
    wave: 'sine',
    pitch: pitchOf(step),
    attack: beat * 3,
    length: barSeconds(theme) * 2,
    gain: 0.06,
  }));
  let degree = Math.floor(scale.length / 2);
  const tune = range(BEATS_PER_BAR).flatMap((count) => {
    if (count > 0 && random() > density) return [];
    degree += itemAt(STRIDES, Math.floor(random() * STRIDES.length));
    degree = Math.min(scale.length - 1, Math.abs(degree));
    return pluck(itemAt(scale, degree), count * beat, 0.05 + random() * 0.04, beat * 5);
  });
  return [...drone, ...tune, ...drumBeats.flatMap((count) => drum(110, count * beat, 0.11, 0.4))];
}
