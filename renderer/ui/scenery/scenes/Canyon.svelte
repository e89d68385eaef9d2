<script lang="ts">
  import { repeat } from '../brush.ts';
  import { boulders, ridge, slivers } from '../landforms.ts';
  import Birds from '../parts/Birds.svelte';
  import Crags from '../parts/Crags.svelte';
  import Orb from '../parts/Orb.svelte';
  import Pagoda from '../parts/Pagoda.svelte';
  import Wash from '../parts/Wash.svelte';
  import { bareTree, grass } from '../plants.ts';

  const WALL = `M380 640l90-70 170-22h320l180 24 90 68z${repeat(16, (merlon) => `M${644 + merlon * 20} 539h11v10h-11z`)}`;
</script>

<Wash colors={['#1c1008', '#54300f', '#b4701f', '#f6cb72']} span={[0, 610]} />
<Orb x={800} y={370} radius={165} colors={['#fff0b8', '#f4b04a']} />
<path d={slivers([0, 190, 1600, 190], 14, 340)} fill="#f6cb72" opacity="0.25" />
<!-- prettier-ignore -->
<Crags peaks={[[520, 300, 190], [1070, 340, 220], [720, 90, 150]]} base={620} bulge={7} colors={['#b06e28', '#e8ae58']} />
<Birds box={[700, 270, 220, 90]} color="#5a300f" />
<!-- prettier-ignore -->
<Crags peaks={[[120, 480, 380], [400, 110, 300], [1470, 460, 410], [1230, 100, 270]]} base={650} bulge={7} colors={['#63330f', '#b8742c']} />
<path
  d={slivers([40, 330, 170, 250], 16, 190) + slivers([1390, 300, 170, 280], 18, 190)}
  fill="#3a1c08"
  opacity="0.4"
/>
<Wash d={ridge(575, 16, 0)} colors={['#d29140', '#8a5019']} span={[550, 660]} />
<path d={WALL} fill="#6a3a12" />
<Pagoda x={640} y={548} scale={0.5} floors={2} color="#55290c" />
<Pagoda x={960} y={548} scale={0.5} floors={2} color="#55290c" />
<Wash d={ridge(612, 18, 0)} colors={['#96591c', '#4d2a0c']} span={[590, 700]} />
<path d={bareTree(1440, 670, 84) + boulders([0, 664, 360, 10], 5, 130)} fill="#2c1707" />
<Wash d={ridge(660, 9, 1)} colors={['#38200a', '#120a05']} span={[640, 940]} />
<path d={slivers([0, 700, 1600, 260], 44, 190)} fill="#b8742c" opacity="0.22" />
<path
  d={boulders([0, 800, 1600, 200], 12, 130) + grass([0, 780, 1600, 200], 12, 50)}
  fill="#0f0804"
/>
