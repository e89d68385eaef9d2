import { itemAt, range } from '../../../core/shared/lists.ts';

export type Point = readonly [x: number, y: number];
export type Box = readonly [x: number, y: number, width: number, height: number];

/** Every scene is painted on this canvas, and cropped to fill its window. */
export const CANVAS = { width: 1600, height: 1000 } as const;
/** In pixels, of a scene that `npm run paint` has made a picture of: the size of a first window. */
export const PICTURE_SIZE = { width: 1280, height: 800 } as const;

/**
 * A shaky hand: gives numbers between two bounds, always the same ones for the same seeds. The
 * game's own generator would bring its hash into the launch, for the sake of a few trees.
 */
export function shakyHand(...seeds: number[]): (low: number, high: number) => number {
  let state = seeds.reduce((mixed, seed) => Math.imul(mixed ^ Math.round(seed), 2654435761), 7);
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + (state / 2 ** 32) * (high - low);
  };
}

export function line(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(' ')}`;
}

export function polygon(points: readonly Point[]): string {
  return `${line(points)}z`;
}

export function disc(x: number, y: number, radius: number): string {
  return `${line([[x - radius, y]])}a${radius} ${radius} 0 1 1 0 .01z`;
}

/** Joins the marks that one brush makes, again and again, into one path. */
export function repeat(count: number, mark: (index: number) => string): string {
  return range(count).map(mark).join('');
}

/** Marks at chance places in a box. Each gets a size from 0 to 1. */
export function strew(
  [x, y, width, height]: Box,
  count: number,
  mark: (x: number, y: number, size: number) => string,
): string {
  const between = shakyHand(x, y, count);
  return repeat(count, () => mark(between(x, x + width), between(y, y + height), between(0, 1)));
}

/** A rough stroke through points, which thins from one width to another: a bough, a crack, lava. */
export function taper(points: readonly Point[], from: number, to = 1): string {
  const between = shakyHand(...points.flat());
  const edges = points.map(([x, y], index): [Point, Point] => {
    const [beforeX, beforeY] = itemAt(points, Math.max(0, index - 1));
    const [afterX, afterY] = itemAt(points, Math.min(points.length - 1, index + 1));
    const across = Math.atan2(afterY - beforeY, afterX - beforeX) + Math.PI / 2;
    const half = ((from + ((to - from) * index) / (points.length - 1)) / 2) * between(0.85, 1.15);
    const [dx, dy] = [Math.cos(across) * half, Math.sin(across) * half];
    return [
      [x - dx, y - dy],
      [x + dx, y + dy],
    ];
  });
  return polygon([...edges.map(([left]) => left), ...edges.map(([, right]) => right).reverse()]);
}
