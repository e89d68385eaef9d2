/** If nothing has the focus, gives it to `preferred`, else to the open dialog, else to the screen. */
export function catchFocus(preferred?: Element | null): void {
  const dialog = [...document.querySelectorAll('[aria-modal]')].at(-1);
  for (const candidate of [preferred, dialog, document.querySelector('main')]) {
    if (document.activeElement !== document.body) return;
    if (candidate instanceof HTMLElement) candidate.focus({ preventScroll: true });
  }
}

/** Attributes for a box that scrolls: the keyboard scrolls only what it can focus. */
export const scrollable = { role: 'group', tabindex: 0 };
