/**
 * Runs in the page, so it stands alone. Lists text and controls that are cut off or leave their
 * panel, and text that lies on other text. What scrolls, what ends in an ellipsis and what is
 * `aria-hidden` may.
 */
export function layoutFaults(): string[] {
  const SLACK = 1.5;
  /** A panel's double line. */
  const FRAME = 4;
  const dialogs = document.querySelectorAll('[role=dialog], [role=alertdialog]');
  const root = dialogs[dialogs.length - 1] ?? document.body;
  const faults: string[] = [];
  const texts: { box: DOMRect; node: Node; label: string }[] = [];

  const shown = (element: Element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest('[aria-hidden=true], .sr-only, [inert]');

  /** The part of a box that can be seen. Notes a fault if the rest cannot be scrolled to. */
  function visiblePart(box: DOMRect, from: Element | null, label: string): DOMRect {
    const axes = [
      { start: box.left, end: box.right, size: innerWidth, excused: false },
      { start: box.top, end: box.bottom, size: innerHeight, excused: false },
    ] as const as { start: number; end: number; size: number; excused: boolean }[];
    const clip = (index: number, start: number, end: number, by: string) => {
      const axis = axes[index];
      if (!axis.excused && (axis.start < start - SLACK || axis.end > end + SLACK)) {
        faults.push(`“${label}” is cut off by ${by}`);
      }
      axis.start = Math.max(axis.start, start);
      axis.end = Math.min(axis.end, end);
    };
    for (
      let element = from;
      element && element !== document.body;
      element = element.parentElement
    ) {
      const style = getComputedStyle(element);
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const shortened = style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none';
      const name = `<${element.localName} class="${element.getAttribute('class') ?? ''}">`;
      [style.overflowX, style.overflowY].forEach((overflow, index) => {
        if (overflow === 'visible') return;
        // Scrolling down makes `overflow-x` auto too, so scrolling across must be asked for.
        const scrolls = overflow === 'scroll' || (overflow === 'auto' && index === 1);
        const wasExcused = axes[index].excused;
        axes[index].excused ||= scrolls || shortened;
        clip(index, index === 0 ? left : top, index === 0 ? right : bottom, name);
        axes[index].excused = wasExcused || scrolls;
      });
      if (style.position === 'fixed') break;
      if (element.matches('.panel')) {
        clip(0, left, right, 'its panel');
        clip(1, top + FRAME, bottom - FRAME, 'its panel');
      }
    }
    axes.forEach(({ size }, index) => {
      clip(index, 0, size, 'the window');
    });
    const [across, down] = axes;
    return new DOMRect(
      across.start,
      down.start,
      Math.max(0, across.end - across.start),
      Math.max(0, down.end - down.start),
    );
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const label = node.textContent?.trim().slice(0, 40) ?? '';
    if (label === '' || !node.parentElement || !shown(node.parentElement)) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const line of range.getClientRects()) {
      // A line's box is much taller than its letters.
      const letters = new DOMRect(line.x, line.y + line.height / 4, line.width, line.height / 2);
      const box = visiblePart(letters, node.parentElement, label);
      if (!node.parentElement.closest('[role=tooltip]')) texts.push({ box, node, label });
    }
  }
  for (const control of root.querySelectorAll('button, input, select, textarea')) {
    const label = control.getAttribute('aria-label') ?? control.textContent.trim().slice(0, 40);
    if (shown(control)) visiblePart(control.getBoundingClientRect(), control.parentElement, label);
  }
  texts.forEach((one, index) => {
    for (const other of texts.slice(index + 1)) {
      const across =
        Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
      const down =
        Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
      if (one.node !== other.node && across > SLACK && down > SLACK) {
        faults.push(`“${one.label}” overlaps “${other.label}”`);
      }
    }
  });
  return [...new Set(faults)];
}
