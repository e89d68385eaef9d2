import type { Placing } from '../../../../../core/games/duel/creatures/creature.ts';
import {
  placingsOf,
  samePlacing,
  SLOTS,
  type Roll,
  type Slot,
} from '../../../../../core/games/duel/dice/turn.ts';
import { itemAt } from '../../../../../core/shared/lists.ts';
import { playSound } from '../../../../ui/sound/sound.ts';
import { firstFreeSlot, IN_TRAY, moveDie, pipsOn, seatsOf, type Seats } from './seating.ts';

/** One roll while a player places it. Nothing here is played until it is confirmed. */
export class Hand {
  seats = $state.raw<Seats>(IN_TRAY);
  /** A click picks up a die, or chooses an empty slot; the next click brings the two together. */
  held = $state<number>();
  aimed = $state<Slot>();
  #echo: number | undefined;

  constructor(readonly roll: Roll) {}

  get placing(): Placing | undefined {
    return this.seats.includes(null) ? undefined : pipsOn(this.roll, this.seats);
  }

  /** Where a die goes if no slot is named. */
  get next(): Slot | undefined {
    return this.aimed ?? firstFreeSlot(this.seats);
  }

  move(die: number, to: Slot | null): void {
    this.#seat(moveDie(this.seats, die, to));
  }

  arrange(placing: Placing): void {
    this.#seat(seatsOf(this.roll, placing));
  }

  /** A second click on a die puts it on the next slot. */
  pressDie(die: number): void {
    const slot = this.held === die || this.aimed ? this.next : undefined;
    if (slot) this.move(die, slot);
    else this.#hold(die);
  }

  /** A second click on a placed die takes it back. */
  pressSlot(slot: Slot): void {
    const die = this.seats.indexOf(slot);
    if (this.held !== undefined) this.move(this.held, this.held === die ? null : slot);
    else if (die < 0) this.aimed = this.aimed === slot ? undefined : slot;
    else if (this.aimed) this.move(die, this.aimed);
    else this.#hold(die);
  }

  /** Puts the die with these pips on the next slot. Once all are placed, it begins again. */
  type(pips: number): void {
    // The third number of "5 3 1" names the die that has just placed itself.
    if (this.#echo === pips) {
      this.#echo = undefined;
      return;
    }
    const seats = this.placing ? IN_TRAY : this.seats;
    const die = seats.findIndex((seat, index) => seat === null && this.roll[index] === pips);
    const slot = this.aimed ?? firstFreeSlot(seats);
    if (die < 0 || !slot) {
      playSound('error');
      return;
    }
    this.#seat(moveDie(seats, die, slot));
    this.#echo = this.roll.find((_, index) => index !== die && !seats[index] && this.seats[index]);
  }

  /** Goes through every way to place the roll. */
  cycle(step: 1 | -1): void {
    const all = placingsOf(this.roll).sort((one, other) => {
      const slot = SLOTS.find((each) => one[each] !== other[each]) ?? 'strike';
      return other[slot] - one[slot];
    });
    const { placing } = this;
    const now = placing ? all.findIndex((one) => samePlacing(one, placing)) : Math.min(0, -step);
    this.arrange(itemAt(all, (now + step + all.length) % all.length));
  }

  clear(): void {
    this.#seat(IN_TRAY);
  }

  #hold(die: number): void {
    playSound('pick');
    this.held = die;
  }

  #seat(seats: Seats): void {
    playSound('die-placed');
    this.seats = seats;
    this.held = this.aimed = undefined;
    this.#echo = undefined;
  }
}
