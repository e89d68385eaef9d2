const KEPT_LINES = 4;

// A live region must be in the page before its text is, or screen readers miss the first line.
const region = document.createElement('div');
region.className = 'sr-only';
region.id = 'announcer';
region.setAttribute('aria-live', 'polite');
document.body.append(region);

/** Tells a screen reader something that it would not otherwise hear. */
export function announce(text: string): void {
  const line = document.createElement('p');
  line.textContent = text;
  region.append(line);
  if (region.childElementCount > KEPT_LINES) region.firstElementChild?.remove();
}

/** Takes what was said out of the page, for when the next player must not find it. */
export function clearAnnouncements(): void {
  region.replaceChildren();
}
