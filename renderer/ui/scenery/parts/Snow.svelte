<script lang="ts">
  import { CANVAS, disc, strew } from '../brush.ts';
  import { ridge, spikes } from '../landforms.ts';
  import Wash from './Wash.svelte';

  /** Winter, laid over any scene: a cold light, and drifts and flakes, or icicles under a roof. */
  interface Props {
    /** From 0 to 1. */
    depth: number;
    indoors: boolean;
  }

  const { depth, indoors }: Props = $props();
  const top = $derived(760 - 110 * depth);
</script>

<rect {...CANVAS} fill="#27476e" opacity={0.2 + 0.25 * depth} />
{#if indoors}
  <path d={spikes([0, 0, 1600, 4], 44, 110 + 200 * depth)} fill="#b9dcf5" opacity="0.4" />
{:else}
  <Wash d={ridge(top, 18)} colors={['#c3d9ee99', '#3c567aaa']} span={[top - 20, 1000]} />
  <Wash d={ridge(top + 70, 26)} colors={['#dcebf8aa', '#33496b']} span={[top + 40, 1000]} />
  <path
    d={strew([0, 0, 1600, 900], Math.round(40 + 220 * depth), (x, y, size) =>
      disc(x, y, 1.5 + 2.5 * size),
    )}
    fill="#eef6ff"
    opacity="0.55"
  />
{/if}
