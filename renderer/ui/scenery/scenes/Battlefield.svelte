<script lang="ts">
  import brokenShield from 'game-icon:broken-shield';
  import { strew, taper, type Box } from '../brush.ts';
  import { billow, boulders, ridge } from '../landforms.ts';
  import Birds from '../parts/Birds.svelte';
  import Cloud from '../parts/Cloud.svelte';
  import Crags from '../parts/Crags.svelte';
  import Flame from '../parts/Flame.svelte';
  import Orb from '../parts/Orb.svelte';
  import Prop from '../parts/Prop.svelte';
  import Wash from '../parts/Wash.svelte';
  import { grass } from '../plants.ts';

  const spears = (box: Box, count: number, length: number): string =>
    strew(box, count, (x, y, size) =>
      taper(
        [
          [x, y],
          [x + (size - 0.5) * length * 0.7, y - length],
        ],
        length / 24,
      ),
    );
</script>

<Wash colors={['#1a0d14', '#4d1a1c', '#b0432a', '#f5a850']} span={[0, 640]} />
<Orb x={1330} y={470} radius={110} colors={['#ffe0a0', '#f0602a']} />
<Cloud x={1240} y={440} scale={1.6} color="#6e1c14" opacity={0.5} />
<Cloud x={420} y={200} scale={1.5} color="#e07a4a" />
<path d={billow([180, 200, 120, 400], 34, 60)} fill="#2a1214" opacity="0.35" />
<Birds box={[1080, 170, 360, 160]} color="#1a0b0b" />
<!-- prettier-ignore -->
<Crags peaks={[[200, 700, 230], [780, 640, 170], [1560, 520, 150]]} base={650} colors={['#54201f', '#b8552f']} />
<path d={ridge(630, 12) + spears([0, 640, 1600, 14], 70, 70)} fill="#3d1714" />
<Flame x={240} y={660} scale={0.6} />
<Wash d={ridge(690, 18)} colors={['#2a120e', '#0c0706']} span={[670, 960]} />
<path d={spears([0, 720, 1600, 120], 22, 190)} fill="#140a08" />
{#each [1, -1] as side (side)}
  <g transform="translate(800) scale({side} 1) rotate(4 690 820)">
    <path d="M686 820V230l6-34 6 34v590zM560 250h140v8H560z" fill="#140a08" />
    <path
      d="M570 258h110v270l-26-46-20 64-22-74-22 38-20-30z"
      fill="#8c1f13"
      stroke="#b08d4d"
      stroke-width="3"
    />
    <path d="M625 310l28 46-28 46-28-46z" fill="#dcb86f" />
  </g>
{/each}
<Prop path={brokenShield} x={1370} y={740} size={130} turn={16} color="#140a08" />
<path
  d={boulders([0, 860, 1600, 150], 10, 130) + grass([0, 800, 1600, 200], 40, 60)}
  fill="#0a0605"
/>
