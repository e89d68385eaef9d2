import type { Placing } from '../../../../../core/games/duel/creatures/creature.ts';
import { SLOTS, type Roll, type Slot } from '../../../../../core/games/duel/dice/turn.ts';
import { itemAt } from '../../../../../core/shared/lists.ts';

/** Where each die of a roll lies: on a slot, or in the tray. */
export type Seats = readonly (Slot | null)[];

export const IN_TRAY: Seats = [null, null, null];

export function firstFreeSlot(seats: Seats): Slot | undefined {
  return SLOTS.find((slot) => !seats.includes(slot));
}

/** A die that is in the way changes places with it. The last die needs no placing. */
export function moveDie(seats: Seats, die: number, to: Slot | null): Seats {
  const from = seats[die] ?? null;
  const moved = seats.map((seat, index) => {
    if (index === die) return to;
    return to !== null && seat === to ? from : seat;
  });
  const isLast = to !== null && from === null && moved.filter((seat) => seat === null).length === 1;
  return isLast ? moved.map((seat) => seat ?? firstFreeSlot(moved) ?? null) : moved;
}

export function seatsOf(roll: Roll, placing: Placing): Seats {
  const free = [...SLOTS];
  return roll.map((pips) => {
    const index = free.findIndex((slot) => placing[slot] === pips);
    return itemAt(free.splice(index, 1), 0);
  });
}

/** An empty slot has 0 pips. */
export function pipsOn(roll: Roll, seats: Seats): Placing {
  const on = (slot: Slot): number => roll[seats.indexOf(slot)] ?? 0;
  return { strike: on('strike'), guard: on('guard'), focus: on('focus') };
}
