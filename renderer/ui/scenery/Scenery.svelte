<script lang="ts">
  import { CANVAS } from './brush.ts';
  import Snow from './parts/Snow.svelte';
  import { loadScene, type Scene } from './scenes.ts';
  import Weather from './Weather.svelte';

  interface Props {
    scene: Scene;
    /** No weather: for a small picture of a scene. */
    still?: boolean;
    /** How deep the snow lies, from 0 to 1. */
    snow?: number | undefined;
  }

  const { scene, still = false, snow }: Props = $props();
</script>

<!-- Fills its nearest positioned ancestor. -->
<div class="scenery" aria-hidden="true">
  {#await loadScene(scene) then { Landscape, weather, indoors }}
    <div class={['landscape', { backdrop: weather && !still }]}>
      <svg viewBox="0 0 {CANVAS.width} {CANVAS.height}" preserveAspectRatio="xMidYMid slice">
        <Landscape />
        {#if snow !== undefined}<Snow depth={snow} {indoors} />{/if}
      </svg>
    </div>
    {#if weather && !still}<Weather kind={snow === undefined || indoors ? weather : 'snow'} />{/if}
  {/await}
</div>

<style>
  .scenery {
    position: absolute;
    inset: 0;
    overflow: clip;
    container-type: size;
    border-radius: inherit;
    background: var(--ground);
    pointer-events: none;
  }

  .landscape,
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }

  /* A layer of its own is painted once, whatever moves in front of it. */
  .backdrop {
    background: var(--ground);
    will-change: transform;
  }
</style>
