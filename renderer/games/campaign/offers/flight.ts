const FLIGHT_MS = 850;

/**
 * Sends a copy of a picture to whatever receives it. The copy belongs to no screen, so it lands
 * even if taking an offer has led on to the map, and the player never waits for it.
 */
export function prepareFlight(picture: Element, targets: readonly Element[]): () => void {
  const from = picture.getBoundingClientRect();
  const { color } = getComputedStyle(picture);
  const landings = targets.map((target) => target.getBoundingClientRect());
  return () => {
    if (document.documentElement.dataset.motion === 'reduced') return;
    for (const to of landings) {
      const copy = picture.cloneNode(true) as SVGElement;
      copy.style.cssText = `position: fixed; z-index: 50; pointer-events: none; color: ${color};
        left: ${from.x}px; top: ${from.y}px; width: ${from.width}px; height: ${from.height}px`;
      const across = to.x + to.width / 2 - from.x - from.width / 2;
      const translate = `${across}px ${to.y + to.height / 2 - from.y - from.height / 2}px`;
      document.body.append(copy);
      copy.animate(
        [
          { translate: '0 0', scale: 1, easing: 'ease-out' },
          { translate: '0 -1rem', scale: 1.3, offset: 0.25, easing: 'ease-in-out' },
          { translate, scale: 0.4, opacity: 1, offset: 0.75 },
          { translate, scale: 0.9, opacity: 0 },
        ],
        FLIGHT_MS,
      ).onfinish = () => copy.remove();
    }
  };
}
