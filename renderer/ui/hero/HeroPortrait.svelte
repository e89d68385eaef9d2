<script lang="ts">
  import type { HeroLikeness } from './default-figure.ts';
  import HeroArt from './HeroArt.svelte';

  interface Props {
    hero: HeroLikeness;
    size?: string;
    /** Path data to show in place of the hero's own figure. */
    figure?: string;
    /** Drained of color: fallen or banned. */
    spent?: boolean;
  }

  const { hero, size = '3rem', figure, spent = false }: Props = $props();
</script>

<span
  class={['portrait rays', { spent }]}
  data-element={hero.element}
  style:width={size}
  style:height={size}
>
  <HeroArt {hero} {figure} {spent} />
</span>

<style>
  .portrait {
    position: relative;
    display: block;
    flex: none;
    border: 1px solid color-mix(in srgb, var(--tone) 65%, var(--ink));
    border-radius: var(--r-chip);
  }

  .spent {
    --tone: #5f5148;
    --tone-deep: var(--ground);
  }
</style>
