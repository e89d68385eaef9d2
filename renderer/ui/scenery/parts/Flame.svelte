<script lang="ts">
  import Glow from './Glow.svelte';

  interface Props {
    x: number;
    y: number;
    scale?: number;
  }

  const TONGUES =
    'M-26 0C-44-26-24-40-26-62c10 6 14 14 16 22C-12-66 4-80 2-104c22 20 22 42 18 62 6-4 10-10 11-18C46-36 42-14 26 0z';

  const { x, y, scale = 1 }: Props = $props();
</script>

<g transform="translate({x} {y}) scale({scale})">
  <Glow x={0} y={-36} radius={190} color="#ff8a34" strength={0.55} />
  <path d={TONGUES} fill="#f0602a" />
  <path d={TONGUES} transform="scale(-.7 .7)" fill="#ffab3c" />
  <path d={TONGUES} transform="scale(.4)" fill="#fff1cf" />
</g>
