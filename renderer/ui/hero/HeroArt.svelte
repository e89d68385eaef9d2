<script lang="ts">
  import { ELEMENT_ART } from '../element-art.ts';
  import Figure from '../Figure.svelte';
  import type { HeroLikeness } from './default-figure.ts';
  import { heroFigure } from './hero-figures.svelte.ts';

  interface Props {
    hero: HeroLikeness;
    figure?: string;
    spent?: boolean;
  }

  const { hero, figure, spent = false }: Props = $props();
  const id = $props.id();
  const shape = $derived(ELEMENT_ART[hero.element].shape);
</script>

<!-- A hero's figure on its element's shape, as large as fits in a positioned parent. -->
<span class={['art', { spent }]} data-element={hero.element}>
  <svg viewBox="0 0 512 512" aria-hidden="true">
    <linearGradient {id} x2="0" y2="1">
      <stop stop-color="currentColor" stop-opacity="0.8" />
      <stop offset="1" stop-color="currentColor" stop-opacity="0.08" />
    </linearGradient>
    <path d={shape} fill="none" stroke="currentColor" stroke-width="5" opacity="0.7" />
    <path d={shape} fill="url(#{id})" transform="translate(25.6 27) scale(.9)" />
  </svg>
  <span class="figure"><Figure path={figure ?? heroFigure(hero)} {spent} /></span>
</span>

<style>
  .art,
  svg,
  .figure {
    position: absolute;
    inset: 0;
  }

  svg {
    width: 100%;
    height: 100%;
    color: var(--tone);
  }

  .spent svg {
    color: #5f5148;
  }

  .figure {
    inset: 14% 6% 1%;
  }
</style>
