<script lang="ts">
  interface Props {
    /** Path data on a grid of 512. */
    path: string;
    /** Its middle. */
    x: number;
    y: number;
    size: number;
    turn?: number;
    color: string;
  }

  const { path, x, y, size, turn = 0, color }: Props = $props();
</script>

<!-- A figure set into a scene as a silhouette. -->
<path
  d={path}
  fill={color}
  transform="translate({x} {y}) rotate({turn}) scale({size / 512}) translate(-256 -256)"
/>
