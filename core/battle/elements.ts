import { itemAt } from '../shared/lists.ts';

/** In feeding order: each feeds the next and counters the one after that. */
export const ELEMENTS = ['Wood', 'Fire', 'Earth', 'Metal', 'Water'] as const;
export type Element = (typeof ELEMENTS)[number];

function stepsAhead(element: Element, steps: number): Element {
  return itemAt(ELEMENTS, (ELEMENTS.indexOf(element) + steps) % ELEMENTS.length);
}

export function feeds(source: Element, target: Element): boolean {
  return stepsAhead(source, 1) === target;
}

export function counters(source: Element, target: Element): boolean {
  return stepsAhead(source, 2) === target;
}
