<script lang="ts">
  import crown from 'game-icon:crown';
  import openTreasureChest from 'game-icon:open-treasure-chest';
  import { repeat } from '../brush.ts';
  import { slivers } from '../landforms.ts';
  import Glow from '../parts/Glow.svelte';
  import Prop from '../parts/Prop.svelte';
  import Wash from '../parts/Wash.svelte';
</script>

<Wash colors={['#0e0810', '#2c1424', '#5a2a20']} span={[0, 680]} />
<Wash
  d={repeat(5, (arch) => `M${60 + arch * 320} 680V300a100 130 0 0 1 200 0v380z`)}
  colors={['#0a060c', '#8a4a1c']}
  span={[180, 760]}
/>
<path
  d={repeat(6, (pillar) => `M${pillar * 320 - 34} 0h68v640h16v44h-100v-44h16z`)}
  fill="#1a0d14"
/>
<path
  d={repeat(6, (pillar) => `M${pillar * 320 - 26} 130h52v220l-26-28-26 28z`)}
  fill="#7c1c2c"
  stroke="#b08d4d"
  stroke-width="3"
/>
<Wash d="M730 0h140l260 720H470z" colors={['#ffe7ad44', '#ffe7ad00']} span={[0, 720]} />
<Wash d="M0 680H1600V1000H0z" colors={['#3a1e14', '#0e0807']} span={[680, 960]} />
{#each [1, -1] as side (side)}
  <g transform="translate(800) scale({side} 1)">
    <Glow x={660} y={600} radius={380} color="#ffc04a" strength={0.45} />
    <Wash
      d="M150 760q200-30 330-150t200-90 140 40v200z"
      colors={['#f0c060', '#4d2c0e']}
      span={[500, 770]}
    />
    <path d={slivers([500, 610, 300, 130], 70, 20)} fill="#ffe7ad" opacity="0.7" />
    <Prop
      path={side > 0 ? openTreasureChest : crown}
      x={650}
      y={500}
      size={150}
      turn={8}
      color="#e8b858"
    />
  </g>
{/each}
<path d={slivers([200, 740, 1200, 160], 70, 18)} fill="#dcb86f" opacity="0.5" />
