<script lang="ts">
  import { disc } from '../brush.ts';
  import Glow from './Glow.svelte';
  import Wash from './Wash.svelte';

  interface Props {
    x: number;
    y: number;
    radius: number;
    colors: readonly [top: string, bottom: string];
  }

  const { x, y, radius, colors }: Props = $props();
</script>

<!-- A sun or a moon, with its halo and a fine ring. -->
<Glow {x} {y} radius={radius * 2 + 120} color={colors[1]} strength={0.45} />
<Wash d={disc(x, y, radius)} {colors} span={[y - radius, y + radius]} />
<circle
  cx={x}
  cy={y}
  r={radius + 12}
  fill="none"
  stroke="#ffe7ad"
  stroke-width="1.5"
  opacity="0.35"
/>
