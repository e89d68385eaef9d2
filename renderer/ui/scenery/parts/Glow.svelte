<script lang="ts">
  interface Props {
    x: number;
    y: number;
    radius: number;
    color: string;
    strength?: number;
    /** Less than 1 flattens it into a bank of mist or a pool of light. */
    squash?: number;
  }

  const { x, y, radius, color, strength = 0.6, squash = 1 }: Props = $props();
  const id = $props.id();
</script>

<radialGradient {id}>
  <stop stop-color={color} stop-opacity={strength} />
  <stop offset="0.5" stop-color={color} stop-opacity={strength / 3} />
  <stop offset="1" stop-color={color} stop-opacity="0" />
</radialGradient>
<ellipse cx={x} cy={y} rx={radius} ry={radius * squash} fill="url(#{id})" />
