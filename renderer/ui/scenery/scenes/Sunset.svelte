<script lang="ts">
  import { ridge } from '../landforms.ts';
  import Birds from '../parts/Birds.svelte';
  import Cloud from '../parts/Cloud.svelte';
  import Crags from '../parts/Crags.svelte';
  import OldPine from '../parts/OldPine.svelte';
  import Orb from '../parts/Orb.svelte';
  import Pagoda from '../parts/Pagoda.svelte';
  import Wash from '../parts/Wash.svelte';
  import { grove, pine } from '../plants.ts';
</script>

<Wash colors={['#170b0d', '#3d1413', '#7d2819', '#c05c2b', '#80351d']} span={[0, 860]} />
<Orb x={800} y={268} radius={237} colors={['#981e12', '#de4f23']} />
<Cloud x={220} y={136} color="#c8552f" />
<Cloud x={1390} y={130} color="#c8552f" />
<Birds box={[1310, 200, 110, 60]} count={3} color="#1a0c0a" />
<!-- prettier-ignore -->
<Crags peaks={[[20, 460, 580], [560, 500, 460], [1236, 560, 620], [940, 460, 390]]} base={880} colors={['#441815', '#963f21']} />
<Cloud x={70} y={626} color="#f09a4a" />
<!-- prettier-ignore -->
<Crags peaks={[[230, 330, 540], [1340, 260, 500]]} base={900} bulge={2.4} colors={['#2e1310', '#6d2d19']} />
<Wash d={ridge(868, 16)} colors={['#2f1510', '#1b0e0b']} span={[840, 940]} />
<!-- prettier-ignore -->
<Crags peaks={[[100, 240, 320], [1530, 400, 470]]} base={970} bulge={4.5} colors={['#190d0b', '#2a130e']} />
<path
  d={grove([1545, 512, 70, 8], 5, 74) +
    pine(1446, 520, 42) +
    pine(1412, 640, 40) +
    grove([84, 662, 50, 6], 3, 36)}
  fill="#130a08"
/>
<Pagoda x={1500} y={500} color="#130a08" />
<path d={ridge(940, 10)} fill="#110908" />
<OldPine x={66} y={950} color="#110908" />
