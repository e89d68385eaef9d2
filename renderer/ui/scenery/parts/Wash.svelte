<script lang="ts">
  import { CANVAS } from '../brush.ts';

  interface Props {
    /** By default the whole canvas. */
    d?: string;
    /** From top to bottom, evenly spaced. */
    colors: readonly string[];
    /** The heights of the first color and of the last. */
    span: readonly [top: number, bottom: number];
  }

  const { d = `M0 0H${CANVAS.width}V${CANVAS.height}H0z`, colors, span }: Props = $props();
  const id = $props.id();
</script>

<linearGradient {id} gradientUnits="userSpaceOnUse" x2="0" y1={span[0]} y2={span[1]}>
  {#each colors as color, index (index)}
    <stop offset={index / (colors.length - 1)} stop-color={color} />
  {/each}
</linearGradient>
<path {d} fill="url(#{id})" />
