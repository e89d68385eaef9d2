<script lang="ts">
  import type { CardPicture } from '../shell/game-entry.ts';
  import Figure from '../ui/Figure.svelte';

  const { sky, land, orb, skyline, cast }: CardPicture = $props();
</script>

<span class="art" style:background="radial-gradient(at 50% 70%, {sky[0]}, {sky[1]} 85%)">
  <svg viewBox="0 0 300 220" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
    <circle {...orb} />
    <path d={skyline} fill={land} />
    <path d="M-99 204l120-4 40 3 50-5 70 4 50-3 170 4v30H-99z" fill="#170e0b" />
    {#each cast as { x, y, size, ...figure } (x)}
      <svg {x} {y} width={size} height={size}><Figure {...figure} /></svg>
    {/each}
  </svg>
</span>

<style>
  .art {
    position: relative;
    min-height: 0;
    overflow: clip;
    border-radius: var(--r-card) var(--r-card) 0 0;
  }

  .art > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
