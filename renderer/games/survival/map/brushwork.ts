import { curveBasis, curveBasisClosed, line } from 'd3-shape';
import { range } from '../../../../core/shared/lists.ts';
import { createRandom, type Random } from '../../../../core/shared/random.ts';
import { CLASSIC_SITES, MAP_SIZE, type Geography, type Point } from './geography.ts';

const smooth = line().curve(curveBasis);
const loop = line().curve(curveBasisClosed);

function jitter(random: Random, reach: number): number {
  return (random.fraction() * 2 - 1) * reach;
}

type Footprint = readonly [x: number, base: number, halfWidth: number, height: number];

interface Mountain {
  readonly outline: string;
  /** The ink strokes that run down its face. */
  readonly folds: string;
}

function mountain(random: Random, [x, base, halfWidth, height]: Footprint): Mountain {
  const top = x + jitter(random, halfWidth * 0.12);
  const slope = (side: number): [number, number][] =>
    [0.07, 0.2, 0.32, 0.46, 0.6, 0.78, 1].map((out) => [
      top + side * out * halfWidth + jitter(random, 3),
      base - height * ((1 - out) ** 1.25 + (out < 1 ? jitter(random, 0.09) : 0)),
    ]);
  const folds = range(8).map(() => {
    const lean = jitter(random, 1);
    const start = 0.88 - Math.abs(lean) * 0.3 - random.fraction() * 0.25;
    const stroke = range(4).map((step): [number, number] => {
      const level = start - step * 0.14;
      return [
        top + lean * halfWidth * 0.62 * (1 - level) + jitter(random, 2),
        base - height * level,
      ];
    });
    return smooth(stroke);
  });
  const outline = smooth([...slope(-1).reverse(), [top, base - height * 1.06], ...slope(1)]);
  return { outline: outline ?? '', folds: folds.join('') };
}

// prettier-ignore
const FOOTPRINTS: readonly Footprint[] = [
  [36, 104, 58, 82], [122, 112, 84, 92], [270, 104, 58, 68], [338, 116, 62, 108], [428, 112, 62, 66],
  [500, 100, 62, 76], [672, 112, 66, 78], [866, 112, 56, 100], [790, 120, 62, 82], [204, 128, 56, 66],
  [382, 140, 46, 76], [756, 150, 50, 80], [905, 152, 46, 80], [24, 226, 50, 78], [58, 244, 38, 44],
  [872, 512, 64, 70], [806, 522, 52, 46],
];

interface Pine extends Point {
  readonly scale: number;
  readonly color: string;
}

const PINE_COLORS = ['#2f5540', '#3d6a43', '#4f7d48', '#365f47'];

/** Pines on a sunflower's spiral, which fills an oval evenly without looking planted. */
function grove(
  random: Random,
  x: number,
  y: number,
  reachX: number,
  reachY: number,
  count: number,
): Pine[] {
  const goldenAngle = Math.PI * (3 - Math.sqrt(5));
  return range(count).map((index) => {
    const out = Math.sqrt((index + 0.5) / count);
    return {
      x: x + Math.cos(index * goldenAngle) * out * reachX + jitter(random, 6),
      y: y + Math.sin(index * goldenAngle) * out * reachY + jitter(random, 6),
      scale: 0.95 + jitter(random, 0.22),
      color: random.pick(PINE_COLORS),
    };
  });
}

/** An uneven round, whose radius is given for each of its bearings. */
function blob({ x, y }: Point, reachX: number, reachY: number, radii: readonly number[]): string {
  const bearings = radii.map((radius, index): [number, number] => {
    const angle = (2 * Math.PI * index) / radii.length;
    return [x + Math.cos(angle) * reachX * radius, y + Math.sin(angle) * reachY * radius];
  });
  return loop(bearings) ?? '';
}

/** Open ground, which a Winter world fills with a lake, a wood, a hill and a temple in any order. */
const CLEARINGS: readonly Point[] = [
  { x: 330, y: 470 },
  { x: 590, y: 290 },
  { x: 290, y: 190 },
  { x: 865, y: 420 },
];

interface Brushwork {
  readonly farMountains: readonly Mountain[];
  readonly mountains: readonly Mountain[];
  /** From the back to the front. */
  readonly pines: readonly Pine[];
  readonly grass: string;
  readonly lake: string | undefined;
  readonly temple: Point;
  readonly riverShift: number;
}

/** One seed always gives the same picture. */
export function paint({ seed, sites }: Geography): Brushwork {
  const random = createRandom(seed ?? 'parchment', 'map');
  const [lake, wood, hill, temple] = seed ? random.sample(CLEARINGS, CLEARINGS.length) : [];
  const farMountains = range(11).map((index) =>
    mountain(random, [20 + index * 88 + jitter(random, 22), 96, 62, 76 + jitter(random, 14)]),
  );
  const footprints: readonly Footprint[] = hill
    ? [
        ...FOOTPRINTS.map(([x, base, half, height]): Footprint => [
          x + jitter(random, 40),
          base,
          half,
          height * (0.95 + jitter(random, 0.3)),
        ]),
        [hill.x - 22, hill.y + 24, 48, 66],
        [hill.x + 26, hill.y + 34, 40, 46],
      ]
    : FOOTPRINTS;
  const mountains = footprints.map((footprint) => mountain(random, footprint));
  const copses = wood
    ? grove(random, wood.x, wood.y + 10, 52, 30, random.int(12, 22))
    : [
        ...grove(random, 345, 492, 48, 18, 7),
        ...grove(random, 240, 266, 20, 8, 3),
        ...grove(random, 712, 240, 14, 8, 3),
        ...grove(random, 880, 346, 26, 50, 9),
      ];
  const forest = grove(random, 128, 410, 172, 122, seed ? random.int(70, 170) : 170);
  return {
    farMountains,
    mountains,
    pines: [...forest, ...copses].sort((one, other) => one.y - other.y),
    grass: range(70)
      .map(() => `M${random.int(200, 900)} ${random.int(170, 505)}m-3 0l-2-5m5 5v-7m3 7l2-5`)
      .join(''),
    lake:
      lake &&
      blob(
        lake,
        62,
        30,
        range(9).map(() => 1 + jitter(random, 0.35)),
      ),
    temple: temple ?? { x: 604, y: 414 },
    riverShift: sites.river.x - CLASSIC_SITES.river.x,
  };
}

/** All of the map but a ragged opening, which narrows as the chill goes from 0 to 1. Fill it by the even-odd rule. */
export function snowfield({ seed = '' }: Geography, chill: number): string {
  const random = createRandom(seed, 'map/snow');
  const { width, height } = MAP_SIZE;
  const open = 0.56 * (1 - chill) + 0.08;
  const radii = range(44).map(() => 1 + jitter(random, 0.09));
  const opening = blob({ x: width / 2, y: height / 2 }, width * open, height * open, radii);
  return `M${-width} ${-height}H${2 * width}V${2 * height}H${-width}z${opening}`;
}
