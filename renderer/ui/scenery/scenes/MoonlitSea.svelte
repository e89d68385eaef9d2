<script lang="ts">
  import { billow, slivers } from '../landforms.ts';
  import Cloud from '../parts/Cloud.svelte';
  import Crags from '../parts/Crags.svelte';
  import Gate from '../parts/Gate.svelte';
  import Glow from '../parts/Glow.svelte';
  import OldPine from '../parts/OldPine.svelte';
  import Orb from '../parts/Orb.svelte';
  import Pagoda from '../parts/Pagoda.svelte';
  import Stars from '../parts/Stars.svelte';
  import Wash from '../parts/Wash.svelte';

  const SWELLS = ['#17497e', '#103762', '#0b2748', '#081b34', '#051122'];

  /** A row of curling crests. */
  function waves(y: number, width: number): string {
    const crest = `c${width * 0.4} 0 ${width * 0.45} ${-width * 0.3} ${width * 0.8} ${-width * 0.24}c${-width * 0.16} ${width * 0.06} ${-width * 0.08} ${width * 0.24} ${width * 0.2} ${width * 0.24}`;
    return `M${-(y % width) - 10} ${y}${crest.repeat(15)}V1010H-300z`;
  }
</script>

<Wash colors={['#060d1c', '#0f2c50', '#27609a', '#7cbbe6']} span={[0, 560]} />
<Stars />
<Orb x={800} y={290} radius={112} colors={['#f4fbff', '#9fd0f5']} />
<path
  d={billow([0, 40, 560, 110], 22, 76) + billow([1060, 30, 540, 120], 23, 76)}
  fill="#0a1830"
  opacity="0.9"
/>
<Cloud x={690} y={320} scale={1.1} color="#cfe8ff" />
<Cloud x={1120} y={250} color="#7cbbe6" />
<!-- prettier-ignore -->
<Crags peaks={[[380, 200, 210], [530, 130, 120], [1120, 170, 160], [1280, 220, 260]]} base={545} bulge={2.8} colors={['#1f4f82', '#5e9fd2']} />
<Wash
  d="M0 530H1600V1000H0z"
  colors={['#3a7db8', '#123a68', '#081a34', '#050d1c']}
  span={[530, 1000]}
/>
<Glow x={800} y={560} radius={260} squash={0.3} color="#dff1ff" />
<path d={slivers([730, 536, 140, 110], 26, 90)} fill="#eaf6ff" opacity="0.7" />
<path d={slivers([0, 540, 1600, 100], 50, 110)} fill="#9fd0f5" opacity="0.35" />
<Gate x={800} y={556} scale={0.74} color="#a8321f" roof="#0a1830" />
<!-- prettier-ignore -->
<Crags peaks={[[90, 330, 370], [1520, 320, 290]]} base={660} bulge={4} colors={['#0a1c36', '#15406e']} />
<OldPine x={110} y={310} scale={0.24} color="#08162b" />
<Pagoda x={1510} y={376} scale={0.62} floors={3} color="#08162b" />
{#each SWELLS as color, row (color)}
  <path
    d={waves(650 + row * 78, 130 + row * 34)}
    fill={color}
    stroke="#9fd0f5"
    stroke-width="3"
    stroke-opacity={0.6 - row * 0.12}
  />
{/each}
