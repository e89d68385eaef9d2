import { freeSpot, nextSpot, type Box } from './free-spot.ts';

const CONTROLS = 'button, a[href], input, select, textarea, [role=slider], [role=tab]';
/** What is read, though it is drawn. */
const PICTURES = '[role=meter], [role=img]';
/** Decoration, such as a flying figure of damage, would chase the element about. */
const UNREAD = '.sr-only, [aria-hidden=true]';
const LOOK_EVERY_MS = 200;

function boxesOf(selector: string, root: Element): Box[] {
  return [...root.querySelectorAll(selector)]
    .filter((element) => !element.closest('.sr-only'))
    .map((element) => element.getBoundingClientRect());
}

/** The lines as they are drawn: a paragraph's own box may be mostly empty. */
function linesIn(root: Element): Box[] {
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const lines: Box[] = [];
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (!text.nodeValue?.trim() || text.parentElement?.closest(UNREAD)) continue;
    range.selectNode(text);
    lines.push(...range.getClientRects());
  }
  return lines;
}

/** Places a fixed element where it hides least, and again whenever something comes under it. */
export function keepClear(element: HTMLElement): () => void {
  let spot: Box | undefined;

  function place(): void {
    // What lies under a dialog's veil is in nobody's way.
    const front = [...document.querySelectorAll('[aria-modal]')].at(-1) ?? document.body;
    const size = { width: element.offsetWidth, height: element.offsetHeight };
    const room = { width: innerWidth, height: innerHeight };
    const texts = [...linesIn(front), ...boxesOf(PICTURES, front)];
    const controls = boxesOf(CONTROLS, front);
    spot = spot ? nextSpot(spot, room, controls, texts) : freeSpot(size, room, controls, texts);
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
