<script lang="ts">
  import { SIDES, type Sides } from '../../core/shared/sides.ts';

  interface Props {
    /** The color of the ring under each fighter. */
    colors: Sides<string>;
  }

  const { colors }: Props = $props();
  const id = $props.id();
  const RING_X = { a: 188, b: 632 };
</script>

<svg viewBox="-2 0 824 104" aria-hidden="true">
  <linearGradient id="{id}-floor" x2="0" y2="1">
    <stop stop-color="#5a3622" />
    <stop offset="1" stop-color="#231410" />
  </linearGradient>
  <path d="M0 46V58A410 44 0 0 0 820 58V46Z" fill="#150c09" stroke="var(--ink)" />
  <g fill="none" stroke="var(--gold-line)">
    <ellipse cx="410" cy="46" rx="410" ry="44" fill="url(#{id}-floor)" stroke-width="1.6" />
    <ellipse cx="410" cy="45" rx="372" ry="35" opacity="0.6" />
    <ellipse cx="410" cy="44" rx="96" ry="13" opacity="0.7" />
  </g>
  {#each SIDES as side (side)}
    <g transform="translate({RING_X[side]} 48)" style:color={colors[side]} stroke="currentColor">
      <ellipse rx="128" ry="20" fill="none" stroke-dasharray="9 6" opacity="0.6" />
      <ellipse rx="112" ry="15" fill="currentColor" fill-opacity="0.12" stroke-width="2" />
      <ellipse rx="88" ry="10" fill="var(--ink)" stroke="none" opacity="0.7" />
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: auto 0 -1.2em;
    width: 100%;
    will-change: transform;
  }
</style>
