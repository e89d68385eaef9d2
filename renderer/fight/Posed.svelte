<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Pose } from './motion.ts';

  /** A layer that fills its parent. It is painted once, and from then on only moved and faded. */
  interface Props {
    pose: Pose;
    /** Leaves out turning and scaling, which with no GPU cost many times what a shift does. */
    brisk: boolean;
    children: Snippet;
  }

  const { pose, brisk, children }: Props = $props();
  const transform = $derived.by(() => {
    const { x = 0, y = 0, turn = 0, scale = 1 } = pose;
    const shift = `translate(round(${x}%, 1px), round(${y}%, 1px))`;
    return brisk ? shift : `${shift} rotate(${turn}deg) scale(${scale})`;
  });
</script>

<div style:transform style:opacity={pose.opacity}>{@render children()}</div>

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
