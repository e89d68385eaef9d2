<script lang="ts">
  import amphora from 'game-icon:amphora';
  import fruitBowl from 'game-icon:fruit-bowl';
  import gems from 'game-icon:gems';
  import { repeat } from '../brush.ts';
  import { slivers } from '../landforms.ts';
  import Glow from '../parts/Glow.svelte';
  import Lantern from '../parts/Lantern.svelte';
  import Pagoda from '../parts/Pagoda.svelte';
  import Prop from '../parts/Prop.svelte';
  import Stars from '../parts/Stars.svelte';
  import Wash from '../parts/Wash.svelte';
</script>

<Wash colors={['#0d1626', '#1c3a4d', '#4d6a6a', '#e8a860']} span={[0, 640]} />
<Stars />
<Pagoda x={330} y={470} scale={1.4} color="#172a38" />
<Pagoda x={1240} y={450} scale={1.2} color="#172a38" />
<path
  d={repeat(
    9,
    (house) =>
      `M${house * 190 - 30} 680V${470 - (house % 3) * 26}h-24q70-14 110-56 40 42 110 56h-24V680z`,
  )}
  fill="#1a2630"
/>
<Wash d="M0 680H1600V1000H0z" colors={['#3a2a1e', '#0e0807']} span={[680, 960]} />
<path d={slivers([0, 700, 1600, 240], 90, 60)} fill="#dcb86f" opacity="0.12" />
{#each [['#a82a1a', amphora], ['#2a6a62', fruitBowl], ['#b8862c', gems], ['#5a3a82', amphora]] as const as [cloth, wares], stall (stall)}
  <g transform="translate({stall * 420 + 10})">
    <Glow x={160} y={580} radius={260} color="#ffab4a" strength={0.55} />
    <path d="M14 480h12v250H14zM294 480h12v250h-12zM0 640h320v90H0z" fill="#1c110d" />
    <path d="M30 410h260l40 80H-10z" fill="#d9c49a" />
    <path
      d={repeat(
        4,
        (stripe) => `M${30 + stripe * 74} 410h38L${39 + stripe * 97} 490a24 24 0 0 1-49 0z`,
      )}
      fill={cloth}
    />
    {#each [80, 160, 240] as x (x)}<Prop
        path={wares}
        {x}
        y={606}
        size={72}
        color="#e0b068"
      />{/each}
  </g>
{/each}
<path d="M0 130Q400 290 800 130Q1200 290 1600 130" fill="none" stroke="#0e0807" stroke-width="3" />
{#each [100, 300, 500, 700, 900, 1100, 1300, 1500] as x (x)}
  <Lantern {x} y={162 + ((x % 800) * (800 - (x % 800))) / 2000} cord={14} scale={0.75} />
{/each}
