<script lang="ts">
  import type { Snippet } from 'svelte';
  import { STATS, type Hero } from '../../core/battle/hero.ts';
  import ElementBadge from '../ui/ElementBadge.svelte';
  import { formatNumber } from '../ui/format.ts';
  import HeroPortrait from '../ui/hero/HeroPortrait.svelte';
  import StatIcon from '../ui/hero/StatIcon.svelte';
  import { t } from '../ui/text.ts';

  interface Props {
    hero: Hero;
    /** Its place in the list. */
    number?: number;
    /** What the hero was: each stat that differs is shown with its old value. */
    before?: Hero;
    /** Stands at the end of the row. */
    children?: Snippet;
  }

  const { hero, number, before, children }: Props = $props();
  const isLong = $derived(STATS.some((stat) => formatNumber(hero[stat]).length > 5));
</script>

<div class="hero" data-element={hero.element}>
  {#if number !== undefined}<span class="number gold tabular" aria-hidden="true">
      {number}
    </span>{/if}
  <HeroPortrait {hero} size="2.75rem" />
  <div class="who">
    <span class="name display truncate" title={hero.name}>{hero.name}</span>
    <span class="element">
      <ElementBadge element={hero.element} size="1.125rem" />
      {#if before && before.element !== hero.element}<span class="soft">
          {t('heroes.was', { value: t(`common.element.${before.element}`) })}
        </span>{/if}
    </span>
  </div>
  <div class={['stats tabular', { long: isLong }]}>
    {#each STATS as stat (stat)}
      <span class="stat">
        <span class="now">
          <StatIcon {stat} size="1rem" labelled /><b>{formatNumber(hero[stat])}</b>
        </span>
        {#if before && before[stat] !== hero[stat]}
          <span class="was soft truncate">
            {t('heroes.was', { value: formatNumber(before[stat]) })}
          </span>
        {/if}
      </span>
    {/each}
  </div>
  {@render children?.()}
</div>

<style>
  .hero {
    display: flex;
    align-items: center;
    gap: var(--s3);
    min-width: 0;
  }

  .number {
    min-width: 1.125rem;
    font-weight: 700;
    text-align: end;
  }

  .who {
    display: grid;
    flex: 1;
    min-width: 0;
  }

  .name {
    font-size: var(--fs-name);
  }

  .element,
  .now {
    display: flex;
    align-items: center;
    gap: 0.375rem;
    white-space: nowrap;
  }

  .stats {
    display: grid;
    flex: none;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    align-items: center;
    width: clamp(17.5rem, 40%, 26rem);
    font-size: var(--fs-lead);
  }

  .stat {
    display: grid;
  }

  .was,
  .long {
    font-size: var(--fs-body);
  }

  .long {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .long .stat {
    display: flex;
    gap: var(--s1);
  }
</style>
