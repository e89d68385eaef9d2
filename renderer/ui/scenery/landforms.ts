import { itemAt, range } from '../../../core/shared/lists.ts';
import {
  CANVAS,
  disc,
  line,
  polygon,
  repeat,
  shakyHand,
  strew,
  taper,
  type Box,
  type Point,
} from './brush.ts';

/** The middle of a mountain's foot, and its size. */
export type Peak = readonly [x: number, width: number, height: number];

interface Crag {
  readonly body: string;
  /** Its right-hand face, away from the light. */
  readonly shade: string;
  /** Fissures down its slopes. */
  readonly cracks: string;
  readonly snow: string;
}

const SLOPE_STEPS = 14;

/** A mountain. A `bulge` of 1 is a spire, 2 a dome, 3 a karst pillar and 8 a mesa. */
export function crag([x, width, height]: Peak, base: number, bulge = 1): Crag {
  const between = shakyHand(x, width, height);
  const summit: Point = [x + between(-0.03, 0.03) * width, base - height];
  const slope = (side: number): Point[] =>
    range(SLOPE_STEPS).map((step) => {
      const out = (step + 1) / SLOPE_STEPS;
      const drop = Math.min(1, out ** bulge + (out < 1 ? between(-0.02, 0.035) : 0));
      return [x + (side * width * (out + between(-0.03, 0.03))) / 2, base - height * (1 - drop)];
    });
  const [left, right] = [slope(-1), slope(1)];
  const fall = ([fromX, fromY]: Point, length: number, drift: number): Point[] =>
    range(7).map((step) => [
      fromX + (drift * step + between(-0.14, 0.14) * Math.min(step, 2)) * width * 0.1,
      fromY + (length * step) / 6,
    ]);
  const cap = (side: Point[]): Point[] => side.slice(0, 4);
  const snowLine = range(7).map((step): Point => [
    x + (width * (3 - step)) / 28,
    base - height * (step % 2 ? between(0.76, 0.84) : between(0.6, 0.72)),
  ]);
  return {
    body: polygon([...left.toReversed(), summit, ...right]),
    shade: polygon([summit, ...right, ...fall(summit, height, 0.18).toReversed()]),
    cracks: repeat(4, (index) => {
      const start = itemAt(left, index * 2);
      return taper(
        fall(start, (base - start[1]) * between(0.4, 0.8), 0.1).toReversed(),
        Math.min(width / 50, 7),
        1,
      );
    }),
    snow: polygon([...cap(left).toReversed(), summit, ...cap(right), ...snowLine]),
  };
}

/** Rolling ground across the whole canvas, from a height down to its foot. */
export function ridge(y: number, swell: number, roughness = 3): string {
  const between = shakyHand(y, swell);
  const [slow, quick] = [between(0, 6), between(0, 6)];
  const crest = range(81).map((step): Point => [
    (step * CANVAS.width) / 80,
    y +
      swell * (Math.sin(step / 8 + slow) + Math.sin(step / 3.1 + quick) / 2.5) +
      between(-roughness, roughness),
  ]);
  return polygon([...crest, [CANVAS.width, CANVAS.height], [0, CANVAS.height]]);
}

/** A heap of round puffs: smoke, a storm cloud, or the crown of a tree. */
export function billow(box: Box, count: number, radius: number): string {
  return strew(box, count, (x, y, size) => disc(x, y, radius * (0.5 + size / 2)));
}

/** Points of rock from a line. A negative length stands them on it. */
export function spikes(box: Box, count: number, length: number): string {
  return strew(box, count, (x, y, size) => {
    const reach = length * (0.3 + size * 0.7);
    return taper(
      range(5).map((step) => [x + (step % 2) * 3, y + (reach * step) / 4]),
      Math.abs(reach) / 3.2,
    );
  });
}

/** Thin level slivers: ripples on water, or bands in rock. */
export function slivers(box: Box, count: number, length: number): string {
  return strew(box, count, (x, y, size) => {
    const half = (length * (0.3 + size)) / 2;
    return `${line([[x - half, y]])}q${half} -5 ${half * 2} 0q${-half} 4 ${-half * 2} 0z`;
  });
}

export function boulders(box: Box, count: number, width: number): string {
  return strew(
    box,
    count,
    (x, y, size) => crag([x, width * (0.4 + size), width * (0.15 + size / 3)], y, 2.4).body,
  );
}

/** The whole canvas but for a ragged opening. Fill it by the even-odd rule. */
export function cavern([x, y, width, height]: Box): string {
  const between = shakyHand(x, width);
  const rim = range(44).map((step): Point => {
    const angle = (step / 44) * 2 * Math.PI;
    const reach = between(0.46, 0.53);
    return [
      x + width * (0.5 + Math.cos(angle) * reach),
      y + height * (0.5 + Math.sin(angle) * reach),
    ];
  });
  return `M-400 -400H2000V1400H-400z${polygon(rim)}`;
}

/** Mountains for the picture on one of Home's cards. */
export function cardSkyline(...peaks: Peak[]): string {
  return peaks.map((peak) => crag(peak, 215, 1.4).body).join('');
}
