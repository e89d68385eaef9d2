<script lang="ts">
  import { disc } from '../brush.ts';
  import { ridge, slivers, spikes } from '../landforms.ts';
  import Cloud from '../parts/Cloud.svelte';
  import Crags from '../parts/Crags.svelte';
  import Glow from '../parts/Glow.svelte';
  import Orb from '../parts/Orb.svelte';
  import Stars from '../parts/Stars.svelte';
  import Wash from '../parts/Wash.svelte';
</script>

<Wash colors={['#0c0e14', '#222834', '#566174', '#b4bfcc']} span={[0, 630]} />
<Stars />
<Orb x={800} y={280} radius={104} colors={['#ffffff', '#b9c6d8']} />
<Cloud x={930} y={300} scale={1.2} color="#d9e0e8" />
<Cloud x={330} y={200} color="#d9e0e8" opacity={0.16} />
<!-- prettier-ignore -->
<Crags peaks={[[560, 460, 300], [1060, 480, 320], [810, 420, 220]]} base={640} snow="#d5dde8" colors={['#5b677b', '#a3afbf']} />
<!-- prettier-ignore -->
<Crags peaks={[[300, 460, 380], [40, 480, 450], [1310, 440, 370], [1560, 500, 470]]} base={660} snow="#b9c5d6" colors={['#2c3341', '#76839a']} />
<Glow x={800} y={590} radius={900} squash={0.1} color="#e6edf6" strength={0.7} />
{@render sword(700, 610, 0.42, -8, '#66738a')}
{@render sword(890, 610, 0.52, 7, '#66738a')}
<Wash d={ridge(600, 14)} colors={['#8793a6', '#414a5a']} span={[570, 670]} />
{@render sword(170, 690, 1.15, -11, '#1a1f29')}
{@render sword(300, 670, 0.6, 9, '#272e3b')}
{@render sword(1440, 690, 1.25, 9, '#1a1f29')}
{@render sword(1320, 670, 0.55, -14, '#272e3b')}
<path
  d="M0 420q50 30 104-50M1600 400q-50 40-108-52"
  fill="none"
  stroke="#1a1f29"
  stroke-width="9"
  stroke-dasharray="13 11"
  stroke-linecap="round"
/>
<Wash d={ridge(652, 10)} colors={['#2a303c', '#0b0d12']} span={[630, 920]} />
<path d={slivers([0, 680, 1600, 280], 40, 200)} fill="#b4bfcc" opacity="0.2" />
<path d={spikes([0, 1010, 1600, 10], 22, -170)} fill="#08090d" />

{#snippet sword(x: number, y: number, scale: number, turn: number, color: string)}
  <g transform="translate({x} {y}) rotate({turn}) scale({scale})">
    <path
      d="M-20 0l-4-270h48L20 0zM-64-296q64 18 128 0l-8 22Q0-258-56-274zM-9-370H9v86H-9z{disc(
        0,
        -378,
        16,
      )}"
      fill={color}
    />
    <path d="M-20 0l-4-266H0V0z" fill="#e6edf6" opacity="0.4" />
    <circle cy="-277" r="7" fill="#dcb86f" />
  </g>
{/snippet}
