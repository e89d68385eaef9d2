<script lang="ts">
  import { disc, repeat } from '../brush.ts';
  import { billow, boulders, ridge } from '../landforms.ts';
  import Cloud from '../parts/Cloud.svelte';
  import Crags from '../parts/Crags.svelte';
  import Flame from '../parts/Flame.svelte';
  import Glow from '../parts/Glow.svelte';
  import Lantern from '../parts/Lantern.svelte';
  import Orb from '../parts/Orb.svelte';
  import Stars from '../parts/Stars.svelte';
  import Wash from '../parts/Wash.svelte';
  import { grass, grove } from '../plants.ts';
</script>

<Wash colors={['#12101f', '#332443', '#8a4a48', '#f0a45a']} span={[0, 620]} />
<Stars />
<Orb x={430} y={440} radius={84} colors={['#ffe7ad', '#f59a4e']} />
<Cloud x={520} y={400} color="#ffc890" />
<Cloud x={1280} y={240} scale={1.2} color="#b06a62" />
<!-- prettier-ignore -->
<Crags peaks={[[120, 600, 300], [700, 560, 240], [1180, 620, 340], [1540, 480, 270]]} base={650} snow="#d9a49a" colors={['#4a3350', '#b46c52']} />
<path d={ridge(610, 12) + grove([0, 620, 1600, 10], 70, 110)} fill="#3a2a34" />
<Wash d={ridge(660, 8)} colors={['#2c2a1e', '#0d0d09']} span={[640, 960]} />
<path
  d={billow([900, 270, 40, 70], 7, 20) + billow([930, 190, 110, 80], 9, 30)}
  fill="#d9c0b4"
  opacity="0.2"
/>
<path d="M884 350h42v110h-42z" fill="#2a1c18" />
<path d="M630 690V510l170-110 170 110v180z" fill="#5a341c" />
<path d={repeat(8, (log) => `M620 ${524 + log * 22}h360`)} stroke="#2c180e" stroke-width="4" />
<path
  d="M570 528q130-60 230-162 100 102 230 162l-26 18q-116-50-204-130-88 80-204 130z"
  fill="#1c110d"
/>
<Glow x={800} y={620} radius={330} color="#ffab4a" strength={0.4} />
<path
  d="M768 690V596a32 32 0 0 1 64 0v94zM664 566h62v58h-62zM874 566h62v58h-62z{disc(800, 490, 18)}"
  fill="#ffcf72"
  stroke="#1c110d"
  stroke-width="7"
/>
<path d="M695 566v58M664 595h62M905 566v58M874 595h62" stroke="#1c110d" stroke-width="5" />
<Wash d="M768 694h64l150 306H560z" colors={['#ffcf7255', '#ffcf7200']} span={[690, 1000]} />
<Lantern x={1000} y={580} cord={34} scale={0.6} />
<path
  d={repeat(8, (post) => `M${300 + post * 40} 704v-62l7-10 7 10v62z`) +
    'M290 654h320v8H290zM290 680h320v8H290z'}
  fill="#1c110d"
/>
<Flame x={1160} y={730} scale={0.6} />
<path d={boulders([1120, 738, 80, 6], 6, 34)} fill="#1c110d" />
<path
  d={grove([0, 780, 200, 60], 4, 520) +
    grove([1400, 780, 200, 60], 5, 540) +
    grass([0, 940, 1600, 70], 40, 80)}
  fill="#0b0c0a"
/>
