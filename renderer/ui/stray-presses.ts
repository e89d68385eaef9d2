// A press can bring up another screen, a dialog or another button. A repeat of that press was meant
// for what stood there before, so it is dropped. Any other key, or a moved pointer, passes at once.

/** What a press would do. Two presses mean the same if both parts are equal. */
export interface Meaning {
  readonly owner: object;
  readonly name: string;
  /** When it appeared, on the clock of events. */
  readonly since: number;
  /** Takes any press, since nothing is lost by it. */
  readonly harmless: boolean;
}

interface Press {
  /** The key, or the mouse button. */
  readonly input: string;
  readonly time: number;
  readonly x?: number;
  readonly y?: number;
  /** The system calls it a double click, however slow it was. */
  readonly isDouble?: boolean;
}

/** People who repeat a press do so up to about 0.6 seconds apart. */
const REPEAT_MS = 700;
/** Nobody answers something new sooner than this. */
const REACTION_MS = 250;
/** A hand that clicks again does not hold quite still. */
const DRIFT_PX = 12;

const CONTROL = `button, a[href], summary, label, input, textarea, select, [data-dialog-overlay],
  [role=button], [role=option], [role=slider], [role=listbox]`;
/** Their text shows their state, and may change with each press. */
const STATEFUL = '[aria-pressed], [aria-expanded], label, [role=option], [role=listbox]';

const added = new WeakMap<Node, number>();
let last: Press | undefined;
/** What the present run of repeats is meant for. */
let aim: Meaning | undefined;
let dropsClick = false;

function addedAt(node: Node | null): number {
  return node ? Math.max(added.get(node) ?? 0, addedAt(node.parentNode)) : 0;
}

/** A label under the screen's title. Figures are left out: "Roll, 2 left" is "Roll, 1 left". */
export function nameOnScreen(label: string): string {
  const title = document.querySelector('main h1')?.textContent ?? '';
  return `${title}\n${label}`.replace(/[\d.,]+/g, '');
}

export function meaningOfControl(target: EventTarget | null): Meaning | undefined {
  const control = target instanceof Element ? target.closest<HTMLElement>(CONTROL) : null;
  if (!control) return undefined;
  const { means, harmless } = control.dataset;
  const label = control.matches(STATEFUL) ? '' : (control.ariaLabel ?? control.textContent);
  return {
    owner: means === undefined ? control : document,
    name: means ?? nameOnScreen(label),
    since: addedAt(control),
    harmless: harmless !== undefined,
  };
}

function repeats(press: Press, before: Press): boolean {
  const drift = Math.hypot((press.x ?? 0) - (before.x ?? 0), (press.y ?? 0) - (before.y ?? 0));
  return press.input === before.input && drift <= DRIFT_PX;
}

/** Notes a press, and tells whether to drop it. A dropped press keeps the run of repeats going. */
export function isStray(press: Press, meaning: Meaning | undefined): boolean {
  const before = last;
  last = press;
  if (before && repeats(press, before)) {
    const soon = press.isDouble === true || press.time - before.time < REPEAT_MS;
    // While an animation hides the button, the player still means it.
    if (!meaning && soon) return false;
    const changed = meaning?.owner !== aim?.owner || meaning?.name !== aim?.name;
    if (meaning && changed && !meaning.harmless) {
      if (soon || press.time - meaning.since < REACTION_MS) return true;
    }
  }
  aim = meaning;
  return false;
}

/** The next press is deliberate, even if it repeats the last. */
export function expectAnotherPress(): void {
  last = undefined;
}

/** The control blinks, so that a player who did mean it knows to press again. */
export function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
  if (event.target instanceof Element) {
    event.target.closest('button')?.animate({ opacity: [0.55, 1] }, REACTION_MS);
  }
}

function isOnButton(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('button') !== null;
}

function press(event: MouseEvent): void {
  const { button, timeStamp: time, clientX: x, clientY: y, detail, target } = event;
  const click = { input: `mouse ${button}`, time, x, y, isDouble: detail > 1 };
  const meaning = meaningOfControl(target);
  dropsClick = isStray(click, meaning);
  if (dropsClick) drop(event);
  // The focus stays where the first click left it, also if its button has given way to bare ground.
  else if (click.isDouble && aim && (!meaning || isOnButton(target))) event.preventDefault();
}

/** The first click of a double one can take effect while the button is down for the second. */
function changedUnderPress({ type, detail, target }: MouseEvent): boolean {
  const meaning = type === 'click' && detail > 1 ? meaningOfControl(target) : undefined;
  if (!meaning || meaning.harmless) return false;
  return meaning.owner === aim?.owner && meaning.name !== aim.name;
}

function finishClick(event: MouseEvent): void {
  const byKey = event.detail === 0;
  dropsClick ||= changedUnderPress(event);
  if (dropsClick && !byKey) drop(event);
}

/** A disabled button hears no mousedown, but its presses belong to the run. */
function pressDisabled(event: PointerEvent): void {
  if (event.target instanceof Element && event.target.closest('button:disabled')) press(event);
}

window.addEventListener('pointerdown', pressDisabled, true);
window.addEventListener('mousedown', press, true);
window.addEventListener('click', finishClick, true);
window.addEventListener('dblclick', finishClick, true);

new MutationObserver((changes) => {
  const now = performance.now();
  for (const { addedNodes } of changes) for (const node of addedNodes) added.set(node, now);
}).observe(document, { childList: true, subtree: true });
