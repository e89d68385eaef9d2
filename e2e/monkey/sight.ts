// What the monkey sees. It knows nothing of how the game tells a stray press: it reads the screen.

export interface Control {
  readonly name: string;
  /** The key that its hint shows, as Playwright names it. */
  readonly key: string | undefined;
  readonly isPrimary: boolean;
  /** A card or an option, whose text changes with each press. Its place tells it from the others. */
  readonly isChoice: boolean;
  readonly isHarmless: boolean;
  readonly isEnabled: boolean;
  readonly hasFocus: boolean;
  /** It shows that Enter presses it, wherever the focus is. */
  readonly takesEnter: boolean;
  readonly box: { x: number; y: number; width: number; height: number };
}

export interface Sight {
  /** The screen's title, and the open dialog's. */
  readonly place: string;
  /** Which options are chosen. */
  readonly chosen: string;
  readonly controls: readonly Control[];
  /** How many clicks and keys have got through to the page. */
  readonly heard: number;
}

/** Runs in the page, so it stands alone. */
export async function look(): Promise<Sight> {
  const ears = window as { heard?: number };
  if (ears.heard === undefined) {
    ears.heard = 0;
    const hear = ({ type, target }: Event): void => {
      // A card that is taken hears its clicks, and does nothing with them.
      const isInert = target instanceof Element && target.closest('.card[aria-disabled=true]');
      if (type !== 'click' || !isInert) ears.heard = Number(ears.heard) + 1;
    };
    for (const type of ['click', 'keydown']) document.addEventListener(type, hear, true);
  }
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));

  const dialog = [...document.querySelectorAll('[aria-modal]')].at(-1);
  const root = dialog ?? document.body;
  const titles = [...document.querySelectorAll('main h1'), dialog?.querySelector('h2')];
  const all = root.querySelectorAll<HTMLElement>('button, label:has([type=radio]), [role=button]');
  const controls = [...all].flatMap((control): Control[] => {
    const { x, y, width, height } = control.getBoundingClientRect();
    if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2))) return [];
    const hint = control.querySelector('kbd')?.textContent ?? '';
    const named = control.querySelector('input') ?? control;
    const words = control.cloneNode(true) as HTMLElement;
    for (const shown of words.querySelectorAll('kbd')) shown.remove();
    return [
      {
        name: (named.ariaLabel ?? words.textContent).replace(/\s+/g, ' ').trim(),
        key: /^[A-Z\d]$/.test(hint) ? hint.toLowerCase() : undefined,
        isPrimary: control.matches('.primary'),
        isChoice: control.matches('label, [aria-pressed], [aria-expanded]'),
        isHarmless: control.matches('[data-harmless]'),
        isEnabled: !control.matches(':disabled, [aria-disabled=true], :has(:disabled)'),
        hasFocus: control === document.activeElement,
        takesEnter: control.matches('[aria-keyshortcuts=Enter]'),
        box: { x, y, width, height },
      },
    ];
  });
  const chosen = [...root.querySelectorAll(':checked, [aria-pressed=true]')];
  return {
    place: titles.flatMap((title) => title?.textContent ?? []).join(' › '),
    chosen: chosen.map((option) => option.ariaLabel ?? option.textContent).join(),
    controls,
    heard: ears.heard,
  };
}
