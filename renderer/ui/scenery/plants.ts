import { range } from '../../../core/shared/lists.ts';
import { line, polygon, repeat, shakyHand, strew, taper, type Box, type Point } from './brush.ts';

const TIERS = 5;

/** A fir that stands on a point. */
export function pine(x: number, y: number, height: number): string {
  const between = shakyHand(x, y);
  const side = (sign: number): Point[] => [
    ...range(TIERS).flatMap((tier): Point[] => {
      const down = (tier + 1) / TIERS;
      const reach = sign * height * (0.05 + 0.21 * down) * between(0.85, 1.15);
      const hem = y - height * (1 - 0.88 * down);
      return [
        [x + reach, hem + height * between(0, 0.03)],
        [x + reach * (tier < TIERS - 1 ? 0.45 : 0.1), hem - height * 0.015],
      ];
    }),
    [x + sign * height * 0.03, y],
  ];
  return polygon([[x, y - height], ...side(1), ...side(-1).toReversed()]);
}

export function grove(box: Box, count: number, height: number): string {
  return strew(box, count, (x, y, size) => pine(x, y, height * (0.6 + size * 0.4)));
}

function blade(x: number, y: number, length: number, angle: number, girth: number): string {
  const [dx, dy] = [Math.cos(angle) * length, Math.sin(angle) * length];
  return `${line([[x, y]])}q${dx * 0.4 + dy * girth} ${dy * 0.4 - dx * girth} ${dx} ${dy}q${-dx * 0.6 - dy * girth} ${-dy * 0.6 + dx * girth} ${-dx} ${-dy}z`;
}

/** Tufts of grass, or of reeds if they are tall. */
export function grass(box: Box, count: number, height: number): string {
  return strew(box, count, (x, y, size) =>
    repeat(5, (leaf) =>
      blade(
        x + leaf * 2,
        y,
        height * (0.5 + size / 2) * (1 - Math.abs(leaf - 2) / 6),
        -2.1 + leaf * 0.26 + size * 0.1,
        0.06,
      ),
    ),
  );
}

/** Jointed canes that rise out of the top of the canvas, with sprays of leaves. */
export function bamboo(box: Box, count: number, girth: number): string {
  return strew(box, count, (x, y, size) => {
    const between = shakyHand(x, y);
    const [lean, width, joint] = [between(-0.07, 0.07), girth * (0.6 + size * 0.4), girth * 4 + 30];
    return repeat(Math.ceil(y / joint), (index) => {
      const [footX, footY] = [x + lean * joint * index, y - joint * index];
      const cane = taper(
        [
          [footX, footY - 1.5],
          [footX + lean * joint, footY - joint + 1.5],
        ],
        width,
        width,
      );
      if (index < 2 || between(0, 1) < 0.45) return cane;
      const heading = between(0, 1) < 0.5 ? -0.4 : 2.3;
      return (
        cane +
        repeat(4, (leaf) =>
          blade(footX, footY, girth * between(2.4, 4) + 20, heading + leaf * 0.4, 0.15),
        )
      );
    });
  });
}

/** One flat, bristling pad of an old pine's needles. */
export function needles(x: number, y: number, width: number): string {
  const between = shakyHand(x, y);
  const bristles = range(61).map((step): Point => {
    const angle = Math.PI * (1 + step / 60);
    const reach = step % 2 ? between(0.95, 1.15) : 0.76;
    return [x + (Math.cos(angle) * width * reach) / 2, y + Math.sin(angle) * width * 0.2 * reach];
  });
  return polygon([...bristles, [x + width / 4, y + width / 22], [x - width / 4, y + width / 26]]);
}

/** A bare tree, each bough of which forks until it is a twig. */
export function bareTree(x: number, y: number, length: number, angle = -Math.PI / 2): string {
  const between = shakyHand(x, y, length);
  const along = (share: number, bend: number): Point => [
    x + Math.cos(angle + bend) * length * share,
    y + Math.sin(angle + bend) * length * share,
  ];
  const tip = along(1, 0);
  const bough = taper(
    [[x, y], along(0.5, between(-0.2, 0.2)), along(1.04, 0)],
    length / 5.5,
    length / 8.5,
  );
  if (length < 34) return bough;
  return (
    bough +
    repeat(2, (fork) =>
      bareTree(...tip, length * between(0.58, 0.76), angle + (fork ? 1 : -1) * between(0.25, 0.75)),
    )
  );
}
