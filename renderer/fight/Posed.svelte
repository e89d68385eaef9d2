<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Pose } from './motion.ts';

  /** A layer that fills its parent. It is painted once, and from then on only moved and faded. */
  interface Props {
    pose: Pose;
    children: Snippet;
  }

  const { pose, children }: Props = $props();
</script>

<div style:transform={pose.transform} style:opacity={pose.opacity}>{@render children()}</div>

<style>
  div {
    position: absolute;
    inset: 0;
    will-change: transform, opacity;
  }
  :global(html[data-motion='reduced']) div {
    transform: none !important;
  }
</style>
