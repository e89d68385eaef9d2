<script lang="ts">
  interface Props {
    x: number;
    y: number;
    scale?: number;
    color: string;
    opacity?: number;
  }

  const { x, y, scale = 1, color, opacity = 0.3 }: Props = $props();
</script>

<path
  d="M-100 0H70a7 7 0 0 1 0 14H10a5 5 0 0 0 0 10h90a7 7 0 0 1 0 14H-48a7 7 0 0 1 0-14h24a5 5 0 0 0 0-10h-76a7 7 0 0 1 0-14z"
  transform="translate({x} {y}) scale({scale})"
  fill={color}
  {opacity}
/>
