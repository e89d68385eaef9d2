<script lang="ts">
  import { FRAMES, RAYS, type FrameShape } from './shapes.ts';

  interface Props {
    figure: string;
    shape: FrameShape;
    color: string;
    deep: string;
    /** Faces the other way. */
    flipped?: boolean;
  }

  const { figure, shape, color, deep, flipped = false }: Props = $props();
  const id = $props.id();
  const { outline, middle, rim, figureSize, studs } = $derived(FRAMES[shape]);

  function shrunk(scale: number): string {
    return `translate(0 ${middle * (1 - scale)}) scale(${scale})`;
  }
</script>

<svg
  class={{ flipped }}
  viewBox="-170 -170 340 340"
  aria-hidden="true"
  style:color
  style:--deep={deep}
>
  <defs>
    <linearGradient id="{id}-rim" x2="0.3" y2="1">
      <stop class="light" />
      <stop offset="0.45" stop-color="currentColor" />
      <stop offset="1" class="shade" />
    </linearGradient>
    <linearGradient id="{id}-figure" x2="0" y2="1">
      <stop offset="0.1" stop-color="var(--text)" />
      <stop offset="0.95" stop-color="currentColor" />
    </linearGradient>
    <radialGradient id="{id}-well" gradientUnits="userSpaceOnUse" cx="0" cy={middle} r="170">
      <stop class="shade" />
      <stop offset="0.7" stop-color="var(--deep)" />
      <stop offset="1" stop-color="var(--ink)" />
    </radialGradient>
    <clipPath id="{id}-clip"><path d={outline} transform={shrunk(rim)} /></clipPath>
  </defs>
  <path class="inked" d={outline} fill="url(#{id}-rim)" stroke-width="9" />
  <path class="inked" d={outline} transform={shrunk(rim)} fill="url(#{id}-well)" stroke-width="8" />
  <g clip-path="url(#{id}-clip)">
    <path d={RAYS} transform="translate(0 {middle})" fill="currentColor" opacity="0.17" />
  </g>
  <path
    d={outline}
    transform={shrunk(rim - 0.06)}
    fill="none"
    stroke="currentColor"
    opacity="0.6"
  />
  {#each studs as [x, y] (`${x} ${y}`)}
    <circle class="inked" cx={x} cy={y} r="11" fill="url(#{id}-rim)" stroke-width="6" />
    <circle class="inked" cx={x} cy={y} r="4" fill="var(--cinnabar)" stroke-width="4" />
  {/each}
  <g transform="translate({-figureSize / 2} {middle - figureSize / 2}) scale({figureSize / 512})">
    <path class="inked" d={figure} fill="url(#{id}-figure)" stroke-width="34" />
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  .flipped {
    scale: -1 1;
  }
  .inked {
    stroke: var(--ink);
    stroke-linejoin: round;
    paint-order: stroke;
  }
  .light {
    stop-color: color-mix(in srgb, currentColor 45%, white);
  }
  .shade {
    stop-color: color-mix(in srgb, currentColor 55%, var(--deep));
  }
</style>
