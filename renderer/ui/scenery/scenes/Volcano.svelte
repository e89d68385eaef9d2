<script lang="ts">
  import { taper } from '../brush.ts';
  import { billow, boulders, ridge } from '../landforms.ts';
  import Crags from '../parts/Crags.svelte';
  import Glow from '../parts/Glow.svelte';
  import Pagoda from '../parts/Pagoda.svelte';
  import Wash from '../parts/Wash.svelte';
  import { bareTree } from '../plants.ts';

  // prettier-ignore
  const LAVA = [
    taper([[786, 254], [790, 290], [774, 320], [778, 350], [752, 400], [744, 450]], 16),
    taper([[812, 254], [820, 296], [838, 330], [834, 380], [856, 430], [850, 480], [884, 540], [890, 590]], 22, 3),
    taper([[836, 330], [872, 366], [890, 410], [924, 450]], 8),
  ].join('');
  // prettier-ignore
  const CRACKS = [
    taper([[0, 760], [120, 742], [210, 770], [340, 750], [470, 784]], 12),
    taper([[1600, 730], [1480, 752], [1390, 736], [1250, 776], [1120, 764]], 12),
    taper([[640, 1000], [700, 920], [670, 870], [780, 820], [800, 770]], 16),
  ].join('');
</script>

<Wash colors={['#160a0b', '#40120f', '#962c16', '#ec7a34']} span={[0, 620]} />
<path d={billow([760, 40, 520, 110], 26, 70)} fill="#2a100e" />
<path d={billow([0, 20, 700, 70], 22, 70)} fill="#1d0c0c" />
<!-- prettier-ignore -->
<Crags peaks={[[40, 520, 330], [330, 480, 260], [1230, 520, 310], [1520, 540, 350]]} base={640} colors={['#6a261a', '#cc6030']} />
<Glow x={800} y={240} radius={230} color="#ffb347" strength={0.95} />
<path
  d={billow([740, 130, 150, 60], 9, 40) + billow([820, 70, 240, 70], 12, 54)}
  fill="#34140f"
  opacity="0.85"
/>
<Wash
  d="M400 660l130-110 70-90 44-36 46-84 34-44 22-48 26 10 30-6 26 8 24-12 26 54 38 50 40 76 60 50 60 84 130 98z"
  colors={['#2a0f0d', '#3d150f', '#7c2e18']}
  span={[250, 660]}
/>
<path
  d="M828 260l24-12 26 54 38 50 40 76 60 50 60 84 130 98H930l-30-130-40-70 6-90z"
  fill="#000"
  opacity="0.22"
/>
<Wash d={LAVA} colors={['#ffe08a', '#ff8a2a', '#d8401a']} span={[250, 560]} />
<path d={billow([730, 150, 150, 100], 30, 2.8)} fill="#ffd98a" />
<!-- prettier-ignore -->
<Crags peaks={[[-20, 360, 210], [220, 340, 170], [1290, 300, 140], [1580, 380, 230]]} base={650} colors={['#3a1510', '#7a3019']} />
<Wash d={ridge(600, 14)} colors={['#52200f', '#2a120c']} span={[570, 680]} />
<Pagoda x={1410} y={588} scale={0.66} color="#26100c" />
<path d={bareTree(130, 640, 76)} fill="#1a0c09" />
<Wash d={ridge(645, 10)} colors={['#1f0f0b', '#0f0807']} span={[630, 900]} />
<Glow x={800} y={800} radius={760} squash={0.2} color="#e2481a" strength={0.3} />
<Wash d={CRACKS} colors={['#ff9a3a', '#a82a1a']} span={[680, 960]} />
<path d={boulders([0, 720, 1600, 260], 16, 110)} fill="#0c0706" />
