<script lang="ts">
  import Glow from './Glow.svelte';

  interface Props {
    x: number;
    y: number;
    /** The length of the cord that it hangs by. */
    cord: number;
    scale?: number;
  }

  const { x, y, cord, scale = 1 }: Props = $props();
</script>

<g transform="translate({x} {y}) scale({scale})">
  <Glow x={0} y={0} radius={150} color="#ffab4a" strength={0.5} />
  <ellipse rx="23" ry="27" fill="#e2542a" />
  <ellipse rx="14" ry="26" fill="#ff9a44" />
  <ellipse rx="6" ry="22" fill="#ffe7ad" />
  <path
    d="M-1.5 -28v{-cord}h3v{cord}zM-12-31h24v8h-24zM-12 23h24v7h-24zM-2 30h4l2 22H-4z"
    fill="#150b08"
  />
</g>
