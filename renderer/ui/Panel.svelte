<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import Heading from './Heading.svelte';

  interface Props extends HTMLAttributes<HTMLElement> {
    heading?: string;
    level?: 2 | 3 | 4;
    /** Stands at the far end of the heading's rule. */
    aside?: Snippet;
    /** Edged in bright gold: the chosen one, or the one in play. */
    lit?: boolean;
    padding?: string;
  }

  const {
    heading,
    level,
    aside,
    lit = false,
    padding = 'var(--s4)',
    children,
    class: extraClass,
    ...rest
  }: Props = $props();
</script>

<section class={['panel notched', { lit }, extraClass]} style:padding {...rest}>
  {#if heading}<Heading text={heading} {level} {aside} />{/if}
  {@render children?.()}
</section>

<style>
  .panel {
    display: flex;
    flex-direction: column;
    gap: var(--s2);
    min-width: 0;
    min-height: 0;
  }

  .lit {
    border-color: var(--gold-hi);
    background: linear-gradient(var(--lacquer-hi), var(--lacquer));
  }
</style>
