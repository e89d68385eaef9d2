<script lang="ts">
  import type { Snippet } from 'svelte';
  import Tooltip from '../../../ui/Tooltip.svelte';

  /** A word or a figure that explains itself on hover and on focus. */
  interface Props {
    tip: string;
    children: Snippet;
  }

  const { tip, children }: Props = $props();
</script>

<Tooltip {tip}><span>{@render children()}</span></Tooltip>

<style>
  span {
    text-decoration: underline dotted 1px;
    text-underline-offset: 0.2em;
  }
</style>
