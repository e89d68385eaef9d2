import { untrack } from 'svelte';
import { FLASH_GAP_MS } from '../../../fight/strikes.ts';

/**
 * Follows a value, but rests after each change, so that fast playback cannot make it flash.
 * Call it while a component starts up.
 */
export function steady<Value>(read: () => Value): { readonly current: Value } {
  let current = $state.raw(untrack(read));
  let resting = $state(false);

  $effect(() => {
    if (resting || read() === current) return;
    current = read();
    resting = true;
    setTimeout(() => (resting = false), FLASH_GAP_MS);
  });

  return {
    get current(): Value {
      return current;
    },
  };
}
