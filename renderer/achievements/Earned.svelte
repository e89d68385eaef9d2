<script lang="ts">
  import { untrack } from 'svelte';
  import { awards } from '../shell/awards.svelte.ts';
  import Medals from './Medals.svelte';

  /** The medals that a result has brought. Showing it is what has them announced. */
  interface Props {
    /** Names the result, such as by its run's key, so that it has them again when it is shown again. */
    occasion?: string;
    named?: number;
  }

  const { occasion = crypto.randomUUID(), ...look }: Props = $props();

  $effect(() => {
    const result = occasion;
    untrack(() => void awards.check(result));
  });
</script>

<Medals awards={awards.earnedAt(occasion)} {...look} />
