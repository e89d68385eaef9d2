<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Hero } from '../../../../core/battle/hero.ts';
  import HeroPortrait from '../../../ui/hero/HeroPortrait.svelte';

  /** A picked hero, with two lines about it. */
  interface Props {
    hero: Hero;
    title: string;
    children: Snippet;
  }

  const { hero, title, children }: Props = $props();
</script>

<li>
  <HeroPortrait {hero} size="calc(var(--row) - 0.25rem)" />
  <div>
    <p class="truncate" {title}>{title}</p>
    {@render children()}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--s2);
    height: var(--row);
    line-height: 1.2;
  }
</style>
