<script lang="ts">
  import { crag, type Peak } from '../landforms.ts';
  import Wash from './Wash.svelte';

  interface Props {
    peaks: readonly Peak[];
    base: number;
    /** The rock at the summit, and the haze at the foot. */
    colors: readonly [rock: string, haze: string];
    bulge?: number;
    snow?: string;
  }

  const { peaks, base, colors, bulge, snow }: Props = $props();
</script>

{#each peaks as peak (peak[0])}
  {const { body, shade, cracks, snow: cap } = $derived(crag(peak, base, bulge))}
  {const span = $derived([base - peak[2], base] as const)}
  <Wash d={body} {colors} {span} />
  {#if snow}<path d={cap} fill={snow} />{/if}
  <Wash d={shade + cracks} colors={['#0000004a', '#00000028', '#00000000']} {span} />
{/each}
