import type { RunState } from '../../../../core/games/survival/state.ts';
import type { PlaceId } from '../../../../core/games/survival/tables.ts';
import { worldOf } from '../../../../core/games/survival/world.ts';
import { createRandom } from '../../../../core/shared/random.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const MAP_SIZE = { width: 912, height: 520 };

/** Where one world's places lie, and what its map is painted from. */
export interface Geography {
  /** Undefined for the classic map. */
  readonly seed: string | undefined;
  /** As painted, before any mirroring. */
  readonly sites: Readonly<Record<PlaceId, Point>>;
  readonly mirrored: boolean;
}

export const CLASSIC_SITES: Readonly<Record<PlaceId, Point>> = {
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
/** How far a place may stray, with its plate still clear of its neighbors'. */
const STRAY = { x: 16, y: 6 };

export function geographyOf(state: RunState): Geography {
  const { lairs, lastDay } = worldOf(state);
  if (lastDay === undefined) return { seed: undefined, sites: CLASSIC_SITES, mirrored: false };
  const seed = JSON.stringify([state.seed, lairs]);
  const random = createRandom(seed, 'map/sites');
  const stray = (place: PlaceId): Point => ({
    x:
      CLASSIC_SITES[place].x + (place === 'tool-store' ? -2 * STRAY.x : 0) + random.int(0, STRAY.x),
    y: CLASSIC_SITES[place].y + random.int(-STRAY.y, STRAY.y),
  });
  const either = (one: PlaceId, other: PlaceId): [Point, Point] =>
    random.chance(50) ? [stray(one), stray(other)] : [stray(other), stray(one)];
  const [cave, mine] = either('cave', 'mine');
  const [house, store] = either('safe-house', 'tool-store');
  const sites = {
    cave,
    mine,
    'safe-house': house,
    'tool-store': store,
    forest: stray('forest'),
    river: stray('river'),
  };
  return { seed, sites, mirrored: random.chance(50) };
}

/** Whether the plate of the middle place hangs where a pin on this one would stand. */
export function isCramped({ seed, sites }: Geography, place: PlaceId): boolean {
  return seed !== undefined && sites[place].y >= CLASSIC_SITES['tool-store'].y - STRAY.y;
}

function siteOf({ sites, mirrored }: Geography, place: PlaceId): Point {
  const { x, y } = sites[place];
  return { x: mirrored ? MAP_SIZE.width - x : x, y };
}

/** The same curve whichever end it is drawn from, so that a route lies on its road. */
export function roadBetween(geography: Geography, one: PlaceId, other: PlaceId): string {
  const [a, b] = [siteOf(geography, one), siteOf(geography, other)];
  const [from, to] = a.x > b.x ? [a, b] : [b, a];
  const x = (from.x + to.x) / 2 - (to.y - from.y) * BEND;
  const y = (from.y + to.y) / 2 + (to.x - from.x) * BEND;
  return `M${from.x} ${from.y}Q${x} ${y} ${to.x} ${to.y}`;
}

/** As CSS positions within the map. */
export function percentOf(geography: Geography, place: PlaceId): { left: string; top: string } {
  const { x, y } = siteOf(geography, place);
  return { left: `${(100 * x) / MAP_SIZE.width}%`, top: `${(100 * y) / MAP_SIZE.height}%` };
}
