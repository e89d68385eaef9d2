export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The page scales down to this, which fits beside a taskbar even on 1280×720 at 150%. */
export const SMALLEST_PAGE = { width: 640, height: 400 };

function overlap(one: Rectangle, other: Rectangle): number {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** Brings a window wholly onto the screen that shows most of it, or onto the primary one. */
export function fitOnScreen(
  window: Rectangle,
  primary: Rectangle,
  screens: readonly Rectangle[],
): Rectangle {
  const screen = screens.reduce(
    (best, next) => (overlap(window, next) > overlap(window, best) ? next : best),
    primary,
  );
  const width = Math.min(window.width, screen.width);
  const height = Math.min(window.height, screen.height);
  return {
    x: Math.max(screen.x, Math.min(window.x, screen.x + screen.width - width)),
    y: Math.max(screen.y, Math.min(window.y, screen.y + screen.height - height)),
    width,
    height,
  };
}
