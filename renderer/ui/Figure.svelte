<script lang="ts">
  interface Props {
    /** Path data on a grid of 512. */
    path: string;
    /** By default the tone of the nearest `data-element`, or gold. */
    color?: string;
    size?: string;
    /** Faces the other way. */
    flipped?: boolean;
    /** Drained of color: fallen, closed or out of reach. */
    spent?: boolean;
    /** Without one, the figure is decoration. */
    label?: string;
  }

  const {
    path,
    color = 'var(--tone)',
    size = '100%',
    flipped = false,
    spent = false,
    label,
  }: Props = $props();
  const id = $props.id();
</script>

<svg
  viewBox="-16 -16 544 544"
  role={label ? 'img' : undefined}
  aria-label={label}
  aria-hidden={label ? undefined : true}
  style:width={size}
  style:height={size}
  style:color={spent ? '#5f5148' : color}
>
  <linearGradient {id} x2="0" y2="1">
    <stop offset="0.08" stop-color={spent ? '#9b8d80' : '#fff6e0'} />
    <stop offset="0.95" stop-color="currentColor" />
  </linearGradient>
  <path d={path} fill="url(#{id})" transform={flipped ? 'matrix(-1 0 0 1 512 0)' : undefined} />
</svg>

<style>
  svg {
    display: block;
    flex: none;
  }

  path {
    stroke: var(--ink);
    stroke-width: 34;
    stroke-linejoin: round;
    paint-order: stroke;
  }
</style>
