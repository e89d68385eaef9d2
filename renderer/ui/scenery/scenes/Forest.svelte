<script lang="ts">
  import bat from 'game-icon:bat';
  import { disc, strew } from '../brush.ts';
  import { boulders, ridge } from '../landforms.ts';
  import Cloud from '../parts/Cloud.svelte';
  import Glow from '../parts/Glow.svelte';
  import Orb from '../parts/Orb.svelte';
  import Prop from '../parts/Prop.svelte';
  import Stars from '../parts/Stars.svelte';
  import Wash from '../parts/Wash.svelte';
  import { bareTree, grass, grove } from '../plants.ts';

  // prettier-ignore
  const BATS = [[740, 250, 62], [850, 220, 40], [960, 260, 48], [620, 210, 34]] as const;
</script>

<Wash colors={['#070c10', '#10242a', '#27504a', '#6a9478']} span={[0, 620]} />
<Stars />
<Orb x={800} y={300} radius={122} colors={['#f7c9a8', '#d0503c']} />
<Cloud x={900} y={330} scale={1.1} color="#10242a" opacity={0.55} />
{#each BATS as [x, y, size] (x)}<Prop
    path={bat}
    {x}
    {y}
    {size}
    turn={size - 50}
    color="#0a1214"
  />{/each}
<Wash d={grove([0, 630, 1600, 24], 70, 230)} colors={['#26504a', '#54806a']} span={[420, 620]} />
<Wash
  d={grove([0, 690, 620, 20], 15, 390) + grove([990, 690, 610, 20], 16, 400)}
  colors={['#12302c', '#2e584a']}
  span={[320, 660]}
/>
<Glow x={800} y={610} radius={900} squash={0.1} color="#b5dcc0" strength={0.55} />
<Wash
  d={ridge(640, 9) + grass([0, 644, 1600, 8], 40, 36)}
  colors={['#16302a', '#050b0a']}
  span={[620, 900]}
/>
<Wash
  d="M770 640h60q-30 70 90 140t160 220H560q180-130 150-210t60-150z"
  colors={['#6a947855', '#6a947800']}
  span={[630, 1000]}
/>
<path d={bareTree(130, 780, 230, -1.45) + bareTree(1480, 790, 240, -1.7)} fill="#060d0d" />
<path
  d={strew([200, 520, 1200, 90], 5, (x, y) => disc(x, y, 3) + disc(x + 13, y, 3))}
  fill="#ff6b47"
/>
<path
  d={grass([0, 900, 1600, 110], 46, 110) + boulders([0, 800, 1600, 100], 7, 90)}
  fill="#040808"
/>
