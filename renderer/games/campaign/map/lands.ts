import type { Element } from '../../../../core/battle/elements.ts';
import { itemAt } from '../../../../core/shared/lists.ts';
import {
  polygon,
  repeat,
  shakyHand,
  strew,
  taper,
  type Box,
  type Point,
} from '../../../ui/scenery/brush.ts';
import { billow, boulders, crag, slivers, spikes } from '../../../ui/scenery/landforms.ts';
import { bareTree, grass, grove } from '../../../ui/scenery/plants.ts';

export const MAP = { width: 1000, height: 600 } as const;

/** One pass of the brush. A stroke draws its lines, and a fill its shapes. */
interface Layer {
  readonly d: string;
  readonly fill?: string;
  readonly stroke?: string;
}

interface Land {
  /** The ground, from the middle of the map to its edge. */
  readonly ground: readonly [string, string];
  readonly layers: readonly Layer[];
}

const WHOLE: Box = [0, 20, MAP.width, MAP.height - 20];
/** The strips that the three lanes leave free. */
const VERGES = [70, 235, 425, 610];

function alongVerges(paint: (box: Box, verge: number) => Layer[]): Layer[] {
  return VERGES.flatMap((y, verge) => paint([verge * 7, y - 14, MAP.width, 28], verge));
}

function peaks(
  box: Box,
  count: number,
  [width, height]: Point,
  bulge: number,
  colors: readonly string[],
): Layer[] {
  const between = shakyHand(...box, count);
  return Array.from({ length: count }, (_, index) => {
    const size = between(0.6, 1.15);
    const x = ((index + between(0.1, 0.9)) / count) * box[2];
    const { body, shade } = crag(
      [x, width * size, height * size],
      box[1] + between(8, box[3]),
      bulge,
    );
    return [
      { d: body, fill: itemAt(colors, 0), stroke: '#0e080799' },
      { d: shade, fill: itemAt(colors, 1) },
    ];
  }).flat();
}

/** A river, or a flow of lava, from the top of the map to its foot. */
function stream(x: number, width: number): string {
  const between = shakyHand(x);
  const bends = Array.from({ length: 26 }, (_, step): Point => [
    x + Math.sin(step / 2.6 + x) * 34 + between(-4, 4),
    step * 26 - 20,
  ]);
  return taper(bends, width * 0.6, width);
}

function island(x: number, y: number, radius: number): string {
  const between = shakyHand(x, y);
  return polygon(
    Array.from({ length: 18 }, (_, step): Point => {
      const [angle, reach] = [(step / 18) * 2 * Math.PI, radius * between(0.84, 1.1)];
      return [x + Math.cos(angle) * reach * 1.25, y + Math.sin(angle) * reach * 0.8];
    }),
  );
}

/** Each House's land, seen from above. `stops` are where its stops stand, in the map's units. */
export function paintLand(house: Element, stops: readonly Point[]): Land {
  const clearings = (radius: number): string =>
    repeat(stops.length, (index) => island(...itemAt(stops, index), radius));
  switch (house) {
    case 'Wood':
      return {
        ground: ['#5f8f4c', '#24452b'],
        layers: [
          { d: billow(WHOLE, 26, 70), fill: '#1c3d2433' },
          { d: stream(400, 26), fill: '#5fa9b8', stroke: '#1d4a45' },
          { d: clearings(58), fill: '#a9bd7066' },
          { d: grass(WHOLE, 70, 14), fill: '#a9cf7a' },
          ...alongVerges((box) => [
            {
              d: grove([box[0], box[1] - 12, box[2], box[3]], 26, 62),
              fill: '#2d6238',
              stroke: '#122a18',
            },
            { d: grove(box, 17, 78), fill: '#1b4429', stroke: '#0c1f12' },
          ]),
        ],
      };
    case 'Fire':
      return {
        ground: ['#6b3324', '#26100d'],
        layers: [
          { d: billow(WHOLE, 30, 60), fill: '#12080733' },
          { d: stream(240, 30) + stream(730, 24), fill: '#d9481c', stroke: '#2a0d08' },
          { d: stream(240, 11) + stream(730, 8), fill: '#ffc454' },
          { d: clearings(56), fill: '#8a5a4655' },
          { d: slivers(WHOLE, 46, 44), fill: '#ff7a3399' },
          { d: strew(WHOLE, 12, (x, y) => bareTree(x, y, 15)), fill: '#170a08' },
          ...alongVerges((box) => peaks(box, 7, [130, 78], 1.2, ['#54281f', '#2a120f'])),
        ],
      };
    case 'Earth':
      return {
        ground: ['#c29550', '#6b4420'],
        layers: [
          { d: billow(WHOLE, 24, 80), fill: '#7a4a1c2b' },
          { d: slivers(WHOLE, 70, 80), fill: '#f0cf8a77' },
          { d: clearings(56), fill: '#e8c98555' },
          { d: grass(WHOLE, 30, 13), fill: '#66622a' },
          { d: boulders(WHOLE, 26, 26), fill: '#77502b', stroke: '#3a230f' },
          ...alongVerges((box, verge) =>
            peaks(box, 6, [120, 54], verge % 2 ? 2 : 8, ['#b06a32', '#74401d']),
          ),
        ],
      };
    case 'Metal':
      return {
        ground: ['#a4b1bf', '#444e5e'],
        layers: [
          { d: billow(WHOLE, 28, 66), fill: '#f2f7ff26' },
          { d: stream(570, 24), fill: '#cfe9f7', stroke: '#5c7690' },
          { d: clearings(56), fill: '#eef4fa66' },
          { d: spikes(WHOLE, 40, -28), fill: '#e6eef7', stroke: '#3b4554' },
          ...alongVerges((box) => [
            ...peaks(box, 9, [104, 88], 1, ['#dfe7f0', '#66748a']),
            { d: grove(box, 7, 36), fill: '#2c3c44' },
          ]),
        ],
      };
    case 'Water':
      return {
        ground: ['#2b77ad', '#0d2a4d'],
        layers: [
          { d: billow(WHOLE, 24, 76), fill: '#071c3829' },
          { d: slivers(WHOLE, 130, 46), fill: '#b8e2ff88' },
          { d: clearings(72), fill: '#6fc3d655' },
          { d: clearings(54), fill: '#d2bf8a', stroke: '#f4f0dc' },
          { d: clearings(40), fill: '#6f9a5a' },
          ...alongVerges((box) => peaks(box, 4, [56, 56], 3, ['#456078', '#22364c'])),
        ],
      };
  }
}
