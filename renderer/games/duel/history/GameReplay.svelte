<script lang="ts" generics="Fight">
  import type { Snippet } from 'svelte';

  interface Props {
    fights: readonly Fight[];
    /** The number of the one fight to show. Without it, each follows the one before. */
    only: number | undefined;
    /** Shows a fight. The last has nothing to call at its end. */
    children: Snippet<[fight: Fight, onend: (() => void) | undefined]>;
  }

  const { fights, only, children }: Props = $props();
  let queue = $derived(only === undefined ? fights : fights.slice(only - 1, only));
</script>

{#each queue.slice(0, 1) as fight (fight)}
  {@render children(fight, queue.length > 1 ? () => (queue = queue.slice(1)) : undefined)}
{/each}
