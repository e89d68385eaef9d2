import type { PlaceId } from '../../../../core/games/survival/tables.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const MAP_SIZE = { width: 912, height: 520 };

export const SITES: Readonly<Record<PlaceId, Point>> = {
  'safe-house': { x: 386, y: 250 },
  cave: { x: 136, y: 142 },
  forest: { x: 150, y: 362 },
  river: { x: 748, y: 330 },
  'tool-store': { x: 500, y: 404 },
  mine: { x: 590, y: 128 },
};

export const ROADS: readonly (readonly [PlaceId, PlaceId])[] = [
  ['cave', 'safe-house'],
  ['forest', 'safe-house'],
  ['mine', 'safe-house'],
  ['tool-store', 'safe-house'],
  ['mine', 'river'],
  ['tool-store', 'river'],
];

const BEND = 0.24;

/** The same curve whichever end it is drawn from, so that a route lies on its road. */
export function roadBetween(one: PlaceId, other: PlaceId): string {
  const [from, to] =
    SITES[one].x > SITES[other].x ? [SITES[one], SITES[other]] : [SITES[other], SITES[one]];
  const x = (from.x + to.x) / 2 - (to.y - from.y) * BEND;
  const y = (from.y + to.y) / 2 + (to.x - from.x) * BEND;
  return `M${from.x} ${from.y}Q${x} ${y} ${to.x} ${to.y}`;
}

/** As CSS positions within the map. */
export function percentOf({ x, y }: Point): { left: string; top: string } {
  return { left: `${(100 * x) / MAP_SIZE.width}%`, top: `${(100 * y) / MAP_SIZE.height}%` };
}
