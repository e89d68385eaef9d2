<script lang="ts">
  import amphora from 'game-icon:amphora';
  import beerStein from 'game-icon:beer-stein';
  import cellarBarrels from 'game-icon:cellar-barrels';
  import wineBottle from 'game-icon:wine-bottle';
  import { disc, repeat } from '../brush.ts';
  import Flame from '../parts/Flame.svelte';
  import Glow from '../parts/Glow.svelte';
  import Lantern from '../parts/Lantern.svelte';
  import Prop from '../parts/Prop.svelte';
  import Wash from '../parts/Wash.svelte';
</script>

<Wash colors={['#170c07', '#4a2812', '#63361a']} span={[0, 680]} />
<path
  d={repeat(11, (log) => `M0 ${150 + log * 50}h1600`)}
  stroke="#1c0f08"
  stroke-width="4"
  opacity="0.5"
/>
{#each [500, 1100] as x (x)}
  <Wash d={disc(x, 360, 110)} colors={['#141c3c', '#41558c']} span={[250, 470]} />
  <path
    d="{disc(x, 360, 110)}M{x - 110} 360h220M{x - 40} 258v204M{x + 40} 258v204"
    fill="none"
    stroke="#1a0e09"
    stroke-width="11"
  />
{/each}
<path d="M690 100h220v580H690z" fill="#45332a" />
<Wash d="M720 680V560a80 80 0 0 1 160 0v120z" colors={['#1a0805', '#a8321a']} span={[480, 680]} />
<Flame x={800} y={676} scale={1.3} />
<path
  d="M0 90h1600v46H0zM330 0h40v680h-40zM1230 0h40v680h-40zM670 440h260v22H670zM0 330h330v14H0zM0 470h330v14H0zM1270 330h330v14h-330zM1270 470h330v14h-330z"
  fill="#1a0e09"
/>
{#each [70, 170, 270, 1330, 1430, 1530] as x, place (x)}
  <Prop
    path={place % 2 ? amphora : wineBottle}
    {x}
    y={290}
    size={88}
    color={place % 2 ? '#b8763c' : '#5f8a54'}
  />
  <Prop path={beerStein} {x} y={438} size={70} color="#c9a064" />
{/each}
{#each [160, 480, 800, 1120, 1440] as x, place (x)}
  <Lantern {x} y={190 + (place % 2) * 20} cord={50} scale={0.9} />
{/each}
<Wash d="M0 680H1600V1000H0z" colors={['#38200f', '#0e0807']} span={[680, 960]} />
<Glow x={800} y={720} radius={600} squash={0.2} color="#ff8a34" strength={0.45} />
<path d="M1240 600h360v26h-20v170h-320V626h-20z" fill="#1a0e09" />
<Prop path={cellarBarrels} x={150} y={650} size={280} color="#1c100a" />
