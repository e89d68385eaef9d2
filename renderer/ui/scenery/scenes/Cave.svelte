<script lang="ts">
  import deathSkull from 'game-icon:death-skull';
  import { boulders, cavern, ridge, slivers, spikes } from '../landforms.ts';
  import Glow from '../parts/Glow.svelte';
  import Prop from '../parts/Prop.svelte';
  import Wash from '../parts/Wash.svelte';

  const WALLS = [
    { box: [590, 250, 420, 480], color: '#2c6466' },
    { box: [400, 180, 800, 640], color: '#1b4148' },
    { box: [190, 110, 1220, 820], color: '#10282f' },
    { box: [-40, 30, 1680, 1100], color: '#081217' },
  ] as const;
</script>

<Wash colors={['#12343c', '#5fb0a8', '#1a4448']} span={[200, 720]} />
<Glow x={800} y={420} radius={260} color="#d5fff0" strength={0.8} />
{#each WALLS as { box, color } (color)}
  <path d={cavern(box)} fill={color} fill-rule="evenodd" />
  <path
    d={spikes([box[0] + box[2] * 0.2, box[1] - 10, box[2] * 0.6, 24], 11, box[3] / 3.4)}
    fill={color}
  />
{/each}
<Wash d={ridge(630, 8)} colors={['#1c3c40', '#060b0e']} span={[610, 900]} />
<path
  d={spikes([120, 670, 340, 20], 7, -200) + spikes([1160, 670, 340, 20], 8, -220)}
  fill="#0c1c22"
/>
<Glow x={800} y={740} radius={480} squash={0.16} color="#5fd0c0" strength={0.5} />
<path d={slivers([600, 700, 400, 90], 20, 110)} fill="#9fe8e0" opacity="0.35" />
{@render crystals(210, 690, 1.2)}
{@render crystals(1400, 700, 1.4)}
{@render crystals(960, 630, 0.45)}
<Prop path={deathSkull} x={420} y={740} size={54} turn={-16} color="#6f8f88" />
<path d={boulders([0, 880, 1600, 130], 16, 190)} fill="#04080a" />

{#snippet crystals(x: number, y: number, scale: number)}
  <g transform="translate({x} {y}) scale({scale})">
    <Glow x={0} y={-40} radius={170} color="#6fe8b0" strength={0.45} />
    {#each [-42, 36, -16, 8] as turn (turn)}
      <g transform="rotate({turn}) scale({1 - Math.abs(turn) / 100})">
        <path d="M-10 0l-6-90L0-118l16 28L10 0z" fill="#2f9a7c" />
        <path d="M-10 0l-6-90L0-118V0z" fill="#a6f5d0" />
      </g>
    {/each}
    <path d="M-44 10l18-22H24l22 22z" fill="#0a161a" />
  </g>
{/snippet}
