import { sum } from '../../../shared/lists.ts';
import { bySlot, type Team, type Trio } from '../../../battle/hero.ts';

export type SlotChange = 'kept' | 'moved' | 'new';

/** One new hero is a larger change than any change of order. */
const SIZES: Readonly<Record<SlotChange, number>> = { kept: 0, moved: 1, new: 4 };

/** How each hero of `to` came to its place. */
export function slotChanges(from: Team, to: Team): Trio<SlotChange> {
  return bySlot((slot) => {
    const { name } = to[slot];
    if (from[slot].name === name) return 'kept';
    return from.some((hero) => hero.name === name) ? 'moved' : 'new';
  });
}

/** Fewer new heroes is smaller, and then fewer moved ones. */
export function changeSize(from: Team, to: Team): number {
  return sum(slotChanges(from, to).map((change) => SIZES[change]));
}
