<script lang="ts">
  import { FACING, numberPose } from './motion.ts';
  import Posed from './Posed.svelte';
  import type { Strike } from './strikes.ts';

  interface Props {
    strike: Strike;
    age: number;
    brisk: boolean;
  }

  const { strike, age, brisk }: Props = $props();
  /** The longest label that has room at full size. */
  const ROOMY_LENGTH = 6.5;
  const size = $derived(Math.min(1, ROOMY_LENGTH / strike.label.length));
</script>

<div class="number {strike.side}">
  <Posed {brisk} pose={numberPose(age)}>
    <svg viewBox="-110 -60 220 110">
      <g transform="rotate({-9 * FACING[strike.side]})">
        <text font-size={60 * size} fill={strike.effect.heavy ? 'var(--gold-hi)' : 'var(--trail)'}>
          {strike.label}
        </text>
        {#if strike.caption}
          <text y="33" font-size="26" fill={strike.effect.color}>{strike.caption}</text>
        {/if}
      </g>
    </svg>
  </Posed>
</div>

<style>
  .number {
    position: absolute;
    top: 0.5em;
    width: 22em;
    height: 11em;
  }
  .a {
    left: 42em;
  }
  .b {
    right: 42em;
  }
  text {
    font-family: var(--font-display);
    font-weight: 900;
    font-variant-numeric: lining-nums;
    text-anchor: middle;
    stroke: var(--ink);
    stroke-width: 10;
    stroke-linejoin: round;
    paint-order: stroke;
  }
</style>
