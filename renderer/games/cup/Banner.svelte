<script lang="ts">
  import type { Snippet } from 'svelte';
  import Figure from '../../ui/Figure.svelte';
  import FretFrame from '../../ui/FretFrame.svelte';
  import Plaque from '../../ui/Plaque.svelte';
  import type { Face } from './words.ts';

  /** An entrant's card, which fills its parent. */
  interface Props {
    face: Face;
    /** Of the name. */
    size: string;
    flipped?: boolean;
    /** Under the name. */
    children?: Snippet;
  }

  const { face, size, flipped = false, children }: Props = $props();
</script>

<div class="banner" style:--tone={face.emblem.color}>
  <div class="picture rays"><Figure path={face.emblem.figure} {flipped} /><FretFrame /></div>
  <div class="name" title={face.name}><Plaque variant="toned" {size}>{face.name}</Plaque></div>
  {@render children?.()}
</div>

<style>
  .banner {
    --tone-deep: color-mix(in srgb, var(--tone) 28%, var(--ink));
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    width: 100%;
    height: 100%;
    border: 1px solid color-mix(in srgb, var(--tone) 65%, var(--ink));
    border-radius: var(--r-card);
    background: var(--ground);
    box-shadow: var(--shadow-card);
  }

  .picture {
    position: relative;
    margin-bottom: -0.5rem;
    padding: 12% 14% 16%;
    border-radius: var(--r-card) var(--r-card) 0 0;
  }

  .name {
    margin-inline: -0.2rem;
  }
</style>
