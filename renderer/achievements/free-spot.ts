import { range, sum } from '../../core/shared/lists.ts';

interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** The places that are tried, across and down. */
const STEPS = 24;
const MARGIN = 8;

/** How much of the boxes lies under `spot`. */
export function covered(spot: Box, boxes: readonly Box[]): number {
  const shared = (start: 'x' | 'y', length: keyof Size, box: Box): number =>
    Math.max(
      0,
      Math.min(spot[start] + spot[length], box[start] + box[length]) -
        Math.max(spot[start], box[start]),
    );
  return sum(boxes.map((box) => shared('x', 'width', box) * shared('y', 'height', box)));
}

/** The place that covers least of the controls, then of the texts. Of equal ones, the top right. */
export function freeSpot(
  { width, height }: Size,
  room: Size,
  controls: readonly Box[],
  texts: readonly Box[],
): Box {
  const along = (free: number): number[] =>
    range(STEPS + 1).map((step) => Math.round(MARGIN + ((free - 2 * MARGIN) * step) / STEPS));
  const across = along(room.width - width).toReversed();
  return along(room.height - height)
    .flatMap((y) => across.map((x) => ({ x, y, width, height })))
    .map((spot) => ({ spot, controls: covered(spot, controls), texts: covered(spot, texts) }))
    .reduce((best, one) =>
      (one.controls - best.controls || one.texts - best.texts) < 0 ? one : best,
    ).spot;
}

/** A move is startling, so it takes a covered control, or a place that hides half as much text. */
export function nextSpot(
  spot: Box,
  room: Size,
  controls: readonly Box[],
  texts: readonly Box[],
): Box {
  const blocks = covered(spot, controls) > 0;
  const hidden = covered(spot, texts);
  if (!blocks && hidden === 0) return spot;
  const best = freeSpot(spot, room, controls, texts);
  return blocks || 2 * covered(best, texts) <= hidden ? best : spot;
}
