<script lang="ts">
  import { ridge } from '../landforms.ts';
  import Cloud from '../parts/Cloud.svelte';
  import Crags from '../parts/Crags.svelte';
  import OldPine from '../parts/OldPine.svelte';
  import Pagoda from '../parts/Pagoda.svelte';
  import Wash from '../parts/Wash.svelte';
</script>

<Wash colors={['#130a09', '#22100d', '#3c1911', '#22110c']} span={[0, 1000]} />
<circle cx="800" cy="330" r="250" fill="#5a1810" opacity="0.4" />
<Cloud x={300} y={190} scale={1.3} color="#6e2a18" />
<Cloud x={1280} y={260} scale={1.3} color="#6e2a18" />
<!-- prettier-ignore -->
<Crags peaks={[[120, 580, 620], [520, 580, 440], [1060, 600, 480], [1420, 560, 640]]} base={960} colors={['#22110e', '#2b130e']} />
<!-- prettier-ignore -->
<Crags peaks={[[250, 260, 330], [1520, 380, 400]]} base={940} bulge={4} colors={['#170c0a', '#21110c']} />
<Pagoda x={1510} y={540} scale={0.9} color="#130a08" light="#8a5a26" />
<path d={ridge(920, 16)} fill="#120a08" />
<OldPine x={40} y={960} color="#120a08" />
