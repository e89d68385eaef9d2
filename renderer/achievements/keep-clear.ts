import { covered, freeSpot, type Box } from './free-spot.ts';

const CONTROLS = 'button, a[href], input, select, textarea, [role=slider], [role=tab]';
const TEXTS = 'h1, h2, h3, h4, p, li';
const LOOK_EVERY_MS = 200;

/** What lies under a dialog's veil is in nobody's way. */
function boxesOf(selector: string, but: Element): Box[] {
  const front = [...document.querySelectorAll('[aria-modal]')].at(-1) ?? document;
  return [...front.querySelectorAll(selector)]
    .filter((element) => !but.contains(element) && !element.closest('.sr-only'))
    .map((element) => element.getBoundingClientRect());
}

/** Places a fixed element where it covers no control, and again whenever one comes under it. */
export function keepClear(element: HTMLElement): () => void {
  let spot: Box | undefined;

  function place(): void {
    const controls = boxesOf(CONTROLS, element);
    if (spot && covered(spot, controls) === 0) return;
    const size = { width: element.offsetWidth, height: element.offsetHeight };
    const room = { width: innerWidth, height: innerHeight };
    spot = freeSpot(size, room, controls, boxesOf(TEXTS, element));
    element.style.translate = `${spot.x}px ${spot.y}px`;
  }

  function placeAfresh(): void {
    spot = undefined;
    place();
  }

  place();
  const timer = setInterval(place, LOOK_EVERY_MS);
  addEventListener('resize', placeAfresh);
  return () => {
    clearInterval(timer);
    removeEventListener('resize', placeAfresh);
  };
}
