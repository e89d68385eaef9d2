<script lang="ts">
  import { strew } from '../brush.ts';
  import { billow, boulders, slivers } from '../landforms.ts';
  import Birds from '../parts/Birds.svelte';
  import Cloud from '../parts/Cloud.svelte';
  import Crags from '../parts/Crags.svelte';
  import OldPine from '../parts/OldPine.svelte';
  import Orb from '../parts/Orb.svelte';
  import Wash from '../parts/Wash.svelte';
  import { grass, grove } from '../plants.ts';
</script>

<Wash colors={['#0c1824', '#1f4560', '#5f96a4', '#f0d9a0']} span={[0, 540]} />
<Orb x={1010} y={270} radius={70} colors={['#fff6dc', '#f5d08a']} />
<Cloud x={1100} y={280} color="#fff1cf" />
<Birds box={[560, 190, 200, 70]} color="#12283a" />
<!-- prettier-ignore -->
<Crags peaks={[[420, 620, 370], [1230, 600, 330]]} base={580} snow="#c4dade" colors={['#3f6c80', '#9cbcb0']} />
<!-- prettier-ignore -->
<Crags peaks={[[800, 620, 250]]} base={590} bulge={6} colors={['#2c5258', '#5c8880']} />
<path d={grove([590, 362, 140, 6], 8, 64) + grove([870, 362, 140, 6], 9, 64)} fill="#21464a" />
<Wash
  d="M752 338h96q14 100 22 250H730q8-150 22-250z"
  colors={['#8cc8e6', '#e8f8ff']}
  span={[340, 580]}
/>
<path
  d={strew([756, 350, 86, 130], 14, (x, y, size) => `M${x} ${y}h3v${50 + size * 60}h-3z`)}
  fill="#4a90bc"
  opacity="0.5"
/>
<Wash
  d="M0 575H1600V1000H0z"
  colors={['#5aa0c0', '#1f5478', '#0c2540', '#071424']}
  span={[570, 1000]}
/>
<path d={billow([710, 566, 180, 16], 20, 22)} fill="#f0fbff" opacity="0.85" />
<path d={slivers([200, 596, 1200, 380], 80, 140)} fill="#cfeeff" opacity="0.3" />
<path d={grove([0, 600, 540, 10], 24, 190) + grove([1070, 600, 530, 10], 25, 190)} fill="#1a3c3a" />
<Wash
  d="M0 580h560q40 26-90 56t-190 90Q200 800 0 850zM1600 580h-560q-40 26 90 56t190 90q80 74 280 124z"
  colors={['#24483a', '#0a1814']}
  span={[580, 820]}
/>
<path
  d={boulders([240, 680, 200, 70], 5, 100) + boulders([1160, 680, 200, 70], 6, 100)}
  fill="#12242a"
/>
<OldPine x={70} y={820} scale={0.85} color="#08130f" />
<path
  d={grove([1440, 790, 160, 30], 3, 480) +
    grass([0, 1000, 360, 10], 12, 220) +
    grass([1260, 1000, 340, 10], 13, 220)}
  fill="#08130f"
/>
