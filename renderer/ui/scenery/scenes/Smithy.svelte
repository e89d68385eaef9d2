<script lang="ts">
  import anvil from 'game-icon:anvil';
  import barrel from 'game-icon:barrel';
  import battleAxe from 'game-icon:battle-axe';
  import breastplate from 'game-icon:breastplate';
  import broadsword from 'game-icon:broadsword';
  import lamellar from 'game-icon:lamellar';
  import leatherArmor from 'game-icon:leather-armor';
  import winchesterRifle from 'game-icon:winchester-rifle';
  import { repeat } from '../brush.ts';
  import { billow } from '../landforms.ts';
  import Flame from '../parts/Flame.svelte';
  import Glow from '../parts/Glow.svelte';
  import Lantern from '../parts/Lantern.svelte';
  import Prop from '../parts/Prop.svelte';
  import Wash from '../parts/Wash.svelte';

  const BRICKS = repeat(
    8,
    (row) =>
      `M620 ${384 + row * 36}h360${repeat(5, (brick) => `M${640 + (row % 2) * 36 + brick * 72} ${384 + row * 36}v-34`)}`,
  );
</script>

<Wash colors={['#140b08', '#3a2012', '#4d2a15']} span={[0, 660]} />
<path
  d={repeat(20, (plank) => `M${plank * 80 + 40} 0v660`)}
  stroke="#140b08"
  stroke-width="4"
  opacity="0.55"
/>
<path d="M730 0h140v250l110 90v320H620V340l110-90z" fill="#3d302c" />
<path d={BRICKS} fill="none" stroke="#1c1412" stroke-width="3" />
<path d="M604 330h392v24H604z" fill="#1c1412" />
<Wash d="M690 610V510a110 110 0 0 1 220 0v100z" colors={['#1a0805', '#a8321a']} span={[400, 610]} />
<Flame x={800} y={606} scale={1.6} />
<path d={billow([706, 604, 188, 8], 22, 13)} fill="#4a140a" />
<path
  d="M0 120h1600v44H0zM60 0h50v660H60zM1490 0h50v660h-50zM110 290l126-126h44L110 334zM1490 290l-126-126h-44l170 170zM190 500h350v16H190zM1060 500h350v16h-350z"
  fill="#1a0e09"
/>
{#each [broadsword, winchesterRifle, battleAxe] as path, place (path)}
  <Prop {path} x={250 + place * 116} y={400} size={140} turn={-24} color="#a8927a" />
{/each}
{#each [leatherArmor, lamellar, breastplate] as path, place (path)}
  <Prop {path} x={1120 + place * 116} y={446} size={110} color="#a8865a" />
{/each}
<Lantern x={480} y={240} cord={50} />
<Lantern x={1120} y={240} cord={50} />
<Wash d="M0 660H1600V1000H0z" colors={['#2c190f', '#0e0807']} span={[660, 960]} />
<path
  d={repeat(13, (board) => `M${board * 133} 660L${board * 300 - 1000} 1000`)}
  stroke="#0e0807"
  stroke-width="3"
/>
<Glow x={800} y={710} radius={560} squash={0.22} color="#ff8a34" strength={0.45} />
<Prop path={anvil} x={330} y={670} size={250} color="#120b09" />
<Prop path={barrel} x={1330} y={650} size={190} color="#170d09" />
