<script lang="ts">
  import { boulders, ridge } from '../landforms.ts';
  import Cloud from '../parts/Cloud.svelte';
  import Crags from '../parts/Crags.svelte';
  import Flame from '../parts/Flame.svelte';
  import Glow from '../parts/Glow.svelte';
  import Orb from '../parts/Orb.svelte';
  import Stars from '../parts/Stars.svelte';
  import Wash from '../parts/Wash.svelte';
  import { grass, grove } from '../plants.ts';
</script>

<Wash colors={['#070b1a', '#122040', '#28466a', '#5a7a8c']} span={[0, 640]} />
<Stars />
<Orb x={1340} y={240} radius={66} colors={['#f6f8ff', '#a8c0e0']} />
<Cloud x={1260} y={270} scale={1.2} color="#a8c0e0" />
<!-- prettier-ignore -->
<Crags peaks={[[180, 620, 360], [720, 560, 260], [1160, 520, 220], [1520, 480, 290]]} base={650} snow="#9ab4d0" colors={['#1a2c4a', '#41607c']} />
<path d={ridge(620, 10) + grove([0, 630, 1600, 10], 80, 130)} fill="#122030" />
<Wash d={ridge(660, 8)} colors={['#1e2620', '#090b09']} span={[640, 960]} />
<Glow x={800} y={730} radius={760} squash={0.2} color="#ff8a34" strength={0.55} />
{#each [1, -1] as side (side)}
  <g transform="translate(800) scale({side} 1)">
    <Wash
      d="M410 720q120-90 190-240 70 150 190 240z"
      colors={['#5a4630', '#c98a4a']}
      span={[480, 720]}
    />
    <path d="M600 480q70 150 190 240H680z" fill="#0e0807" opacity="0.4" />
    <path d="M545 720q40-60 52-150 12 90 48 150z" fill="#ffcf72" />
    <path d="M597 490V400h5v90z" fill="#0e0807" />
    <path d="M602 402l70 18-70 20z" fill="#a82a1a" />
  </g>
{/each}
<Flame x={800} y={740} scale={1.5} />
<path d={boulders([730, 752, 140, 8], 8, 46)} fill="#1c110d" />
<path
  d={grove([-40, 800, 80, 60], 2, 640) +
    grove([1560, 800, 80, 60], 2, 640) +
    grass([0, 900, 1600, 110], 40, 80)}
  fill="#070908"
/>
