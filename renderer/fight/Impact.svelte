<script lang="ts">
  import { range } from '../../core/shared/lists.ts';
  import { burstPose, FACING, scatterPose, trailPose } from './motion.ts';
  import Posed from './Posed.svelte';
  import { BURST, TRAILS } from './shapes.ts';
  import type { Strike } from './strikes.ts';

  interface Props {
    strike: Strike;
    age: number;
    brisk: boolean;
  }

  const { strike, age, brisk }: Props = $props();
  const id = $props.id();
  const PARTICLES = 7;
  const { side, effect: look } = $derived(strike);
  const [edge, core] = $derived(TRAILS[look.trail]);

  function particlePlace(index: number): string {
    const distance = index % 2 === 0 ? 96 : 80;
    return `rotate(${(360 * index) / PARTICLES}) translate(-17 ${-distance}) scale(0.066)`;
  }
</script>

<div class={['impact', side, { heavy: look.heavy }]} style:color={look.color}>
  <div class="trail">
    <Posed {brisk} pose={trailPose(age, FACING[side])}>
      <svg viewBox="0 0 200 120">
        <path class="inked" d={edge} fill="currentColor" stroke-width="3" />
        <path d={core} fill="var(--trail)" />
      </svg>
    </Posed>
  </div>
  <div class="point">
    <Posed {brisk} pose={burstPose(age)}>
      <svg viewBox="-80 -80 160 160">
        <radialGradient id="{id}-glow">
          <stop stop-color="currentColor" stop-opacity="0.6" />
          <stop offset="1" stop-color="currentColor" stop-opacity="0" />
        </radialGradient>
        <circle r="80" fill="url(#{id}-glow)" />
        {#if look.heavy}
          <circle
            r="62"
            fill="none"
            stroke="currentColor"
            stroke-width="5"
            stroke-dasharray="30 9"
          />
        {/if}
        <path class="inked" d={BURST} fill="var(--trail)" stroke-width="6" />
      </svg>
    </Posed>
    {#if look.particle && !brisk}
      <Posed {brisk} pose={scatterPose(age)}>
        <svg viewBox="-100 -100 200 200" fill="currentColor" stroke-width="44">
          {#each range(PARTICLES) as index (index)}
            <path class="inked" d={look.particle} transform={particlePlace(index)} />
          {/each}
        </svg>
      </Posed>
    {/if}
  </div>
</div>

<style>
  .a {
    --struck-at: 52.4em;
  }
  .b {
    --struck-at: 29.6em;
  }
  .b svg {
    scale: -1 1;
  }
  .trail {
    position: absolute;
    inset: 16em auto auto 31em;
    width: 20em;
    height: 12em;
  }
  .point {
    --size: 19em;
    position: absolute;
    inset: calc(21.4em - var(--size) / 2) auto auto calc(var(--struck-at) - var(--size) / 2);
    width: var(--size);
    height: var(--size);
  }
  .heavy .point {
    --size: 24em;
  }
  .inked {
    stroke: var(--ink);
    stroke-linejoin: round;
    paint-order: stroke;
  }
  :global(html[data-motion='reduced']) .impact {
    display: none;
  }
</style>
