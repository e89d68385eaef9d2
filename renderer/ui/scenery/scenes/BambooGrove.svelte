<script lang="ts">
  import { billow, ridge, slivers } from '../landforms.ts';
  import Birds from '../parts/Birds.svelte';
  import Cloud from '../parts/Cloud.svelte';
  import Crags from '../parts/Crags.svelte';
  import Gate from '../parts/Gate.svelte';
  import Glow from '../parts/Glow.svelte';
  import Orb from '../parts/Orb.svelte';
  import Wash from '../parts/Wash.svelte';
  import { bamboo, grass } from '../plants.ts';
</script>

<Wash colors={['#07140f', '#12382a', '#3c8052', '#b7d98a']} span={[0, 620]} />
<Orb x={800} y={320} radius={128} colors={['#f4f7c8', '#b5dc8a']} />
<!-- prettier-ignore -->
<Crags peaks={[[430, 260, 370], [620, 220, 250], [1010, 240, 290], [1200, 280, 400]]} base={640} bulge={2.8} colors={['#2f6d4c', '#93c47e']} />
<Cloud x={640} y={380} scale={1.1} color="#e6f5c0" />
<Cloud x={1010} y={270} scale={0.9} color="#e6f5c0" />
<Birds box={[730, 270, 150, 70]} color="#1d4a34" />
<path
  d={bamboo([0, 640, 480, 10], 11, 10) + bamboo([1130, 640, 470, 10], 12, 10)}
  fill="#2a6645"
  opacity="0.8"
/>
<Wash
  d={ridge(570, 14) + billow([0, 560, 1600, 20], 60, 30)}
  colors={['#3d7c4a', '#1d4a2e']}
  span={[530, 660]}
/>
<Gate x={800} y={584} scale={0.8} color="#a8391f" roof="#12291c" />
<Wash
  d="M900 0h90L520 700H330zM1080 0h50L800 700H690z"
  colors={['#f4f7c800', '#f4f7c822', '#f4f7c800']}
  span={[60, 700]}
/>
<path d={bamboo([0, 680, 330, 10], 6, 17) + bamboo([1290, 680, 310, 10], 7, 17)} fill="#143c28" />
<Wash
  d={ridge(640, 9) + grass([0, 640, 1600, 10], 50, 44)}
  colors={['#15361f', '#07120c']}
  span={[610, 900]}
/>
<Glow x={800} y={720} radius={620} squash={0.2} color="#8cc865" strength={0.3} />
<path d={slivers([200, 700, 1200, 240], 26, 120)} fill="#3d7c4a" opacity="0.3" />
<path
  d={bamboo([0, 1000, 110, 10], 2, 30) +
    bamboo([1500, 1000, 100, 10], 3, 30) +
    grass([0, 1000, 1600, 10], 36, 130)}
  fill="#06100a"
/>
