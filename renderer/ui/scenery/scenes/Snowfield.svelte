<script lang="ts">
  import { ridge } from '../landforms.ts';
  import Cloud from '../parts/Cloud.svelte';
  import Crags from '../parts/Crags.svelte';
  import Glow from '../parts/Glow.svelte';
  import Orb from '../parts/Orb.svelte';
  import Pagoda from '../parts/Pagoda.svelte';
  import Stars from '../parts/Stars.svelte';
  import Wash from '../parts/Wash.svelte';
  import { bareTree, grove } from '../plants.ts';
</script>

<Wash colors={['#070b16', '#101d36', '#24406a', '#4a6f96']} span={[0, 680]} />
<Stars />
<Glow x={480} y={230} radius={620} squash={0.16} color="#6fe0c0" strength={0.3} />
<Orb x={1120} y={230} radius={84} colors={['#f2f7ff', '#a9c4e6']} />
<Cloud x={1200} y={290} scale={1.2} color="#24406a" opacity={0.7} />
<!-- prettier-ignore -->
<Crags peaks={[[120, 620, 430], [560, 560, 340], [980, 600, 300], [1460, 620, 440]]} base={700} colors={['#a9c4e0', '#2f4b74']} />
<Wash d={grove([0, 700, 1600, 20], 60, 150)} colors={['#2a456b', '#4c6c92']} span={[540, 710]} />
<Wash d={ridge(700, 14)} colors={['#8fadcd', '#22344f']} span={[680, 1000]} />
<Pagoda x={1380} y={720} scale={0.9} color="#0e1828" light="#f0b95a" />
<Wash d={ridge(850, 24)} colors={['#6d8bae', '#16233a']} span={[820, 1000]} />
<path d={grove([0, 930, 260, 40], 5, 420) + bareTree(1520, 960, 230, -1.7)} fill="#0a1220" />
