<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { firstPaint } from '../first-paint.ts';
  import { CANVAS, PICTURE_SIZE } from './brush.ts';
  import Snow from './parts/Snow.svelte';
  import { loadLandscape, sceneOf, type Scene } from './scenes.ts';
  import Weather from './Weather.svelte';

  interface Props {
    scene: Scene;
    /** No weather: for a small picture of a scene. */
    still?: boolean;
    /** How deep the snow lies, from 0 to 1. */
    snow?: number | undefined;
  }

  const { scene, still = false, snow }: Props = $props();
  const { picture, weather, indoors = false } = $derived(sceneOf(scene));
  const { width, height } = PICTURE_SIZE;
  /** A picture is quicker to show than its shapes, but only they are sharp at any size. */
  const pictureIsSharp = new MediaQuery(
    `(width <= ${width}px) and (height <= ${height}px) and (resolution <= 1x)`,
  );
  /** A picture to decode, the weather and the layer behind it would slow a window's first frame. */
  let painted = $state(false);
  void firstPaint.then(() => (painted = true));
  const moving = $derived(painted && !still ? weather : undefined);
</script>

<!-- Fills its nearest positioned ancestor. -->
<div class="scenery" aria-hidden="true">
  <div
    class={['landscape', { backdrop: moving }]}
    style:background-image={painted && picture ? `url(${picture})` : undefined}
  >
    <svg viewBox="0 0 {CANVAS.width} {CANVAS.height}" preserveAspectRatio="xMidYMid slice">
      {#if !picture || (painted && !pictureIsSharp.current)}
        {#await loadLandscape(scene) then Landscape}<Landscape />{/await}
      {/if}
      {#if snow !== undefined}<Snow depth={snow} {indoors} />{/if}
    </svg>
  </div>
  {#if moving}
    <Weather kind={snow === undefined || indoors ? moving : 'snow'} />
  {/if}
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

  .landscape {
    background: var(--ground) center / cover;
  }

  /* A layer of its own is painted once, whatever moves in front of it. */
  .backdrop {
    will-change: transform;
  }
</style>
