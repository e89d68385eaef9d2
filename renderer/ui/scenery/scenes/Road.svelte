<script lang="ts">
  import { ridge } from '../landforms.ts';
  import Birds from '../parts/Birds.svelte';
  import Cloud from '../parts/Cloud.svelte';
  import Crags from '../parts/Crags.svelte';
  import Gate from '../parts/Gate.svelte';
  import Lantern from '../parts/Lantern.svelte';
  import OldPine from '../parts/OldPine.svelte';
  import Orb from '../parts/Orb.svelte';
  import Pagoda from '../parts/Pagoda.svelte';
  import Wash from '../parts/Wash.svelte';
  import { grass, grove } from '../plants.ts';
</script>

<Wash colors={['#1c2340', '#5a4266', '#d9785a', '#ffd98a']} span={[0, 620]} />
<Orb x={800} y={470} radius={120} colors={['#fff6dc', '#ffb85c']} />
<Cloud x={330} y={250} scale={1.5} color="#ffc890" />
<Cloud x={1260} y={190} scale={1.3} color="#ffc890" />
<Birds box={[1180, 250, 240, 110]} color="#3a2440" />
<!-- prettier-ignore -->
<Crags peaks={[[130, 560, 380], [520, 520, 230], [1100, 520, 250], [1470, 560, 400]]} base={650} snow="#ffd9b8" colors={['#5c4068', '#e0906a']} />
<path d={ridge(620, 14) + grove([0, 630, 1600, 10], 50, 70)} fill="#5a3848" />
<Pagoda x={1390} y={630} scale={1.1} color="#38222f" />
<Wash d={ridge(670, 10)} colors={['#3d3324', '#100d09']} span={[650, 980]} />
<Wash
  d="M790 650h24q-20 80 90 150t230 200H520q190-130 200-210t70-140z"
  colors={['#e8b070', '#3a2616']}
  span={[650, 1000]}
/>
<Gate x={800} y={760} scale={3.7} color="#7c1c14" roof="#1c110d" />
<Lantern x={530} y={380} cord={30} />
<Lantern x={1070} y={380} cord={30} />
<OldPine x={70} y={900} color="#140e0c" />
<path d={grass([0, 820, 1600, 190], 50, 80)} fill="#0d0b08" />
