<script lang="ts">
  import { disc, repeat } from '../brush.ts';
  import { boulders, ridge } from '../landforms.ts';
  import Birds from '../parts/Birds.svelte';
  import Cloud from '../parts/Cloud.svelte';
  import Crags from '../parts/Crags.svelte';
  import Flame from '../parts/Flame.svelte';
  import Glow from '../parts/Glow.svelte';
  import Orb from '../parts/Orb.svelte';
  import Stars from '../parts/Stars.svelte';
  import Wash from '../parts/Wash.svelte';

  const ARCADE = `M0 640V400h250l30 26 60-8 30 44 150 6 40 30h480l30-34 130-4 40-40 70 4 30-24h260v240z${repeat(14, (arch) => `M${24 + arch * 114} 630v-80a35 35 0 0 1 70 0v80z`)}`;
  const PAVING =
    repeat(17, (seam) => `M${seam * 100} 628L${seam * 300 - 1600} 1000`) +
    repeat(5, (row) => `M0 ${650 + row * row * 14 + row * 24}h1600`);
</script>

<Wash colors={['#0d0819', '#251645', '#523182', '#a874b8']} span={[0, 630]} />
<Stars />
<Orb x={800} y={300} radius={130} colors={['#f3eaff', '#bba0e6']} />
<path
  d={disc(760, 260, 24) + disc(850, 330, 32) + disc(772, 356, 14) + disc(838, 236, 11)}
  fill="#8f72c4"
  opacity="0.25"
/>
<Cloud x={660} y={340} scale={1.2} color="#d9c6f5" />
<Birds box={[850, 200, 160, 90]} color="#1a1030" />
<!-- prettier-ignore -->
<Crags peaks={[[200, 560, 330], [560, 420, 210], [1060, 440, 230], [1420, 560, 350]]} base={640} colors={['#35205e', '#8558a6']} />
<path d={ARCADE} fill="#35215a" fill-rule="evenodd" />
<Glow x={800} y={610} radius={860} squash={0.09} color="#d3a6e6" />
<Wash d={ridge(622, 3)} colors={['#2c1c4a', '#0b0714']} span={[610, 920]} />
<path d={PAVING} fill="none" stroke="#8f72c4" stroke-width="2" opacity="0.16" />
{#each [1, -1] as side (side)}
  <g transform="translate(800) scale({side} 1)">
    <path
      d="M640 700v-30h14V230h-16v-24l30-26 26 14 30-30 36 42v24h-16v440h14v30z"
      fill="#160d29"
    />
    <path d="M668 236v430M694 236v430M720 236v430" stroke="#35215a" stroke-width="5" />
    <path d="M660 250h78v230l-39-34-39 34z" fill="#7c1c2c" stroke="#b08d4d" stroke-width="3" />
    <path d="M699 300l22 36-22 36-22-36z" fill="#dcb86f" />
    <Flame x={560} y={560} scale={0.7} />
    <path d="M518 556h84l-16 26h-16v80l22 18h-64l22-18v-80h-16z" fill="#120a20" />
  </g>
{/each}
<path d={boulders([0, 820, 1600, 190], 12, 140)} fill="#08050f" />
