import { counters, ELEMENTS, feeds, type Element } from '../../../core/battle/elements.ts';

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Arrow {
  readonly source: Element;
  readonly target: Element;
  readonly kind: 'feeds' | 'counters';
  readonly path: string;
}

export const WHEEL = { width: 300, height: 300, x: 150, y: 162, radius: 103 } as const;

const STEP = (2 * Math.PI) / ELEMENTS.length;
/** How much of the ring, and of a chord, is left clear around each element. */
const RING_GAP = 0.32;
const CHORD_GAP = 0.17;

function onRing(angle: number): Point {
  return {
    x: WHEEL.x + WHEEL.radius * Math.sin(angle),
    y: WHEEL.y - WHEEL.radius * Math.cos(angle),
  };
}

function angleOf(element: Element): number {
  return ELEMENTS.indexOf(element) * STEP;
}

export function placeOf(element: Element): Point {
  return onRing(angleOf(element));
}

function arcFrom(source: Element): string {
  const start = onRing(angleOf(source) + RING_GAP);
  const end = onRing(angleOf(source) + STEP - RING_GAP);
  return `M${start.x} ${start.y}A${WHEEL.radius} ${WHEEL.radius} 0 0 1 ${end.x} ${end.y}`;
}

function chord(from: Point, to: Point): string {
  const along = (share: number): string =>
    `${from.x + (to.x - from.x) * share} ${from.y + (to.y - from.y) * share}`;
  return `M${along(CHORD_GAP)}L${along(1 - CHORD_GAP)}`;
}

export const ARROWS: readonly Arrow[] = ELEMENTS.flatMap((source) =>
  ELEMENTS.flatMap((target): Arrow[] => {
    if (feeds(source, target)) return [{ source, target, kind: 'feeds', path: arcFrom(source) }];
    if (!counters(source, target)) return [];
    return [{ source, target, kind: 'counters', path: chord(placeOf(source), placeOf(target)) }];
  }),
);
