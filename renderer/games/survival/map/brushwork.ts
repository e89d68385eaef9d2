import { curveBasis, line } from 'd3-shape';
import { range } from '../../../../core/shared/lists.ts';
import { createRandom } from '../../../../core/shared/random.ts';
import type { Point } from './geography.ts';

/** A fixed seed: the map is the same picture every time. */
const random = createRandom('parchment', 'map');
const smooth = line().curve(curveBasis);

function jitter(reach: number): number {
  return (random.fraction() * 2 - 1) * reach;
}

type Footprint = readonly [x: number, base: number, halfWidth: number, height: number];

export interface Mountain {
  readonly outline: string;
  /** The ink strokes that run down its face. */
  readonly folds: string;
}

function mountain([x, base, halfWidth, height]: Footprint): Mountain {
  const top = x + jitter(halfWidth * 0.12);
  const slope = (side: number): [number, number][] =>
    [0.07, 0.2, 0.32, 0.46, 0.6, 0.78, 1].map((out) => [
      top + side * out * halfWidth + jitter(3),
      base - height * ((1 - out) ** 1.25 + (out < 1 ? jitter(0.09) : 0)),
    ]);
  const folds = range(8).map(() => {
    const lean = jitter(1);
    const start = 0.88 - Math.abs(lean) * 0.3 - random.fraction() * 0.25;
    const stroke = range(4).map((step): [number, number] => {
      const level = start - step * 0.14;
      return [top + lean * halfWidth * 0.62 * (1 - level) + jitter(2), base - height * level];
    });
    return smooth(stroke);
  });
  const outline = smooth([...slope(-1).reverse(), [top, base - height * 1.06], ...slope(1)]);
  return { outline: outline ?? '', folds: folds.join('') };
}

export const FAR_MOUNTAINS = range(11).map((index) =>
  mountain([20 + index * 88 + jitter(22), 96, 62, 76 + jitter(14)]),
);

// prettier-ignore
const FOOTPRINTS: readonly Footprint[] = [
  [36, 104, 58, 82], [122, 112, 84, 92], [270, 104, 58, 68], [338, 116, 62, 108], [428, 112, 62, 66],
  [500, 100, 62, 76], [672, 112, 66, 78], [866, 112, 56, 100], [790, 120, 62, 82], [204, 128, 56, 66],
  [382, 140, 46, 76], [756, 150, 50, 80], [905, 152, 46, 80], [24, 226, 50, 78], [58, 244, 38, 44],
  [872, 512, 64, 70], [806, 522, 52, 46],
];
export const MOUNTAINS = FOOTPRINTS.map(mountain);

export interface Pine extends Point {
  readonly scale: number;
  readonly color: string;
}

const PINE_COLORS = ['#2f5540', '#3d6a43', '#4f7d48', '#365f47'];

/** Pines on a sunflower's spiral, which fills an oval evenly without looking planted. */
function grove(x: number, y: number, reachX: number, reachY: number, count: number): Pine[] {
  const goldenAngle = Math.PI * (3 - Math.sqrt(5));
  return range(count).map((index) => {
    const out = Math.sqrt((index + 0.5) / count);
    return {
      x: x + Math.cos(index * goldenAngle) * out * reachX + jitter(6),
      y: y + Math.sin(index * goldenAngle) * out * reachY + jitter(6),
      scale: 0.95 + jitter(0.22),
      color: random.pick(PINE_COLORS),
    };
  });
}

/** From the back to the front. */
export const PINES = [
  ...grove(128, 410, 172, 122, 170),
  ...grove(345, 492, 48, 18, 7),
  ...grove(240, 266, 20, 8, 3),
  ...grove(712, 240, 14, 8, 3),
  ...grove(880, 346, 26, 50, 9),
].sort((one, other) => one.y - other.y);

export const GRASS = range(70)
  .map(() => `M${random.int(200, 900)} ${random.int(170, 505)}m-3 0l-2-5m5 5v-7m3 7l2-5`)
  .join('');
