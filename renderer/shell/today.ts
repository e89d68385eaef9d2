import { createSubscriber } from 'svelte/reactivity';
import { formatDay } from '../../core/shared/time.ts';

/** A timer set for midnight would miss a clock that is set, or a PC that wakes from sleep. */
const LOOK_EVERY_MS = 1000;

function dayNow(): string {
  const date = new Date();
  return formatDay({ epochMs: date.getTime(), offset: -date.getTimezoneOffset() });
}

const follow = createSubscriber((update) => {
  let day = dayNow();
  const timer = setInterval(() => {
    if (day === dayNow()) return;
    day = dayNow();
    update();
  }, LOOK_EVERY_MS);
  return () => {
    clearInterval(timer);
  };
});

/** The day on the player's calendar. An effect that calls this runs again when the day changes. */
export function today(): string {
  follow();
  return dayNow();
}
