<script lang="ts">
  import mineWagon from 'game-icon:mine-wagon';
  import warPick from 'game-icon:war-pick';
  import { repeat, strew, taper } from '../brush.ts';
  import { boulders, cavern } from '../landforms.ts';
  import Glow from '../parts/Glow.svelte';
  import Lantern from '../parts/Lantern.svelte';
  import Prop from '../parts/Prop.svelte';
  import Wash from '../parts/Wash.svelte';

  const WALLS = [
    { box: [640, 370, 320, 340], color: '#54341a' },
    { box: [470, 260, 660, 560], color: '#3c2512' },
    { box: [230, 130, 1140, 820], color: '#28190d' },
    { box: [-60, 10, 1720, 1100], color: '#130c06' },
  ] as const;
  const FRAMES = [
    { scale: 0.27, color: '#8f5a22' },
    { scale: 0.55, color: '#6e4018' },
    { scale: 1, color: '#4a280e' },
  ];
  // prettier-ignore
  const VEINS = [
    taper([[20, 420], [80, 390], [120, 410], [190, 350], [240, 340]], 12),
    taper([[1590, 330], [1520, 370], [1470, 350], [1420, 420], [1370, 430]], 13),
    taper([[380, 520], [420, 470], [460, 466]], 7),
  ].join('');

  function nugget(x: number, y: number, size: number): string {
    const half = 2 + size * 5;
    return `M${x - half} ${y}l${half} ${-half} ${half} ${half} ${-half} ${half}z`;
  }

  /** Each is wider, thicker and further from the last as the track comes near. */
  function sleeper(index: number): string {
    const near = index * index * 3.8 + index * 4;
    return `M${774 - near * 0.62} ${576 + near}h${52 + near * 1.24}v${3 + near / 16}h${-52 - near * 1.24}z`;
  }
</script>

<Wash colors={['#140c06', '#6a4218', '#1a1008']} span={[240, 700]} />
<Glow x={800} y={480} radius={200} color="#ffc861" strength={0.8} />
{#each WALLS as { box, color } (color)}
  <path d={cavern(box)} fill={color} fill-rule="evenodd" />
{/each}
<path d={VEINS} fill="#e0a63c" />
<path
  d={strew([0, 200, 330, 400], 16, nugget) + strew([1270, 200, 330, 400], 17, nugget)}
  fill="#ffd878"
/>
<Wash
  d="M0 720l690-150h220l690 150v280H0z"
  colors={['#5a3816', '#24160a', '#0c0704']}
  span={[570, 980]}
/>
<path d={repeat(11, sleeper)} fill="#170d06" />
<path d="M782 572h4L590 1000h-26zM814 572h4l218 428h-26z" fill="#8f8272" />
{#each FRAMES as { scale, color } (color)}
  <path
    d="M-540 250l20-560h50l-8 560zM540 250l-20-560h-50l8 560zM-590-350H590v54H-590zM-476-190l110-110h56l-166 166zM476-190L366-300h-56l166 166z"
    transform="translate(800 510) scale({scale})"
    fill={color}
  />
{/each}
<Lantern x={660} y={350} cord={30} scale={0.6} />
<Lantern x={1130} y={290} cord={50} />
<Prop path={mineWagon} x={1410} y={690} size={250} color="#0e0804" />
<Prop path={warPick} x={190} y={700} size={160} turn={12} color="#0e0804" />
<path
  d={boulders([0, 840, 480, 170], 8, 170) + boulders([1140, 860, 460, 150], 9, 170)}
  fill="#090503"
/>
