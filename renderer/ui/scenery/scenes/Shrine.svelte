<script lang="ts">
  import { repeat } from '../brush.ts';
  import { ridge } from '../landforms.ts';
  import Gate from '../parts/Gate.svelte';
  import Glow from '../parts/Glow.svelte';
  import Orb from '../parts/Orb.svelte';
  import Stars from '../parts/Stars.svelte';
  import Wash from '../parts/Wash.svelte';
  import { bamboo, grass } from '../plants.ts';
</script>

<Wash colors={['#0a0818', '#1e1840', '#3c3470', '#5c8a9a']} span={[0, 660]} />
<Stars />
<Orb x={800} y={250} radius={150} colors={['#f0f6ff', '#a89ae6']} />
<path d={bamboo([0, 680, 1600, 10], 34, 12)} fill="#2a2858" opacity="0.7" />
<Glow x={800} y={640} radius={900} squash={0.12} color="#a8e0e6" />
<Wash d={ridge(660, 6)} colors={['#1e2040', '#08070f']} span={[650, 940]} />
<Gate x={800} y={700} scale={3.3} color="#5a1830" roof="#100a1c" />
<path
  d={repeat(
    6,
    (stair) =>
      `M${560 - stair * 50} ${700 + stair * 34}h${480 + stair * 100}v22H${560 - stair * 50}z`,
  )}
  fill="#35305c"
  opacity="0.6"
/>
{#each [1, -1] as side (side)}
  <g transform="translate(800) scale({side} 1)">
    <Glow x={640} y={540} radius={230} color="#8ae6e0" strength={0.55} />
    <path
      d="M570 510q50-20 70-62 20 42 70 62zM604 508h72v66h16v18h-34v130h30v28h-96v-28h30V592h-34v-18h16z"
      fill="#100c20"
    />
    <path d="M620 522h40v42h-40z" fill="#c8fff6" />
  </g>
{/each}
<path
  d={bamboo([0, 900, 70, 60], 3, 26) +
    bamboo([1530, 900, 70, 60], 3, 26) +
    grass([0, 880, 1600, 130], 36, 80)}
  fill="#07060f"
/>
