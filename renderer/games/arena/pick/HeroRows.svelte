<script lang="ts">
  import { SLOTS, STATS, type Hero } from '../../../../core/battle/hero.ts';
  import ElementBadge from '../../../ui/ElementBadge.svelte';
  import { formatNumber } from '../../../ui/format.ts';
  import HeroPortrait from '../../../ui/hero/HeroPortrait.svelte';
  import StatIcon from '../../../ui/hero/StatIcon.svelte';
  import { t } from '../../../ui/text.ts';

  /** A side's heroes in a narrow column, with room kept for those still to come. */
  interface Props {
    heroes: readonly Hero[];
    label: string;
  }

  const { heroes, label }: Props = $props();
</script>

<ol aria-label={label}>
  {#each SLOTS as slot (slot)}
    {const hero = $derived(heroes[slot])}
    {#if hero}
      <li class="hero">
        <HeroPortrait {hero} size="2.5rem" />
        <span class="display truncate" title={hero.name}>{hero.name}</span>
        <ElementBadge element={hero.element} size="1em" plain />
        <span class="stats truncate">
          {#each STATS as stat (stat)}
            <span><StatIcon {stat} size="0.9em" labelled /> {formatNumber(hero[stat])}</span>
          {/each}
        </span>
      </li>
    {:else}
      <li class="vacant soft">{t('arena.draft.vacant')}</li>
    {/if}
  {/each}
</ol>

<style>
  ol {
    display: grid;
    flex: 1;
    grid-template: repeat(3, minmax(2.5rem, 1fr)) / minmax(0, 1fr);
    gap: var(--s1);
  }
  li {
    display: grid;
    align-content: center;
  }
  .hero {
    grid-template-columns: auto minmax(0, 1fr) auto;
    column-gap: var(--s2);
  }
  .hero > :global(:first-child) {
    grid-row: span 2;
  }
  .display {
    font-size: 1.0625rem;
  }
  .stats {
    grid-column: span 2;
  }
  .stats span + span {
    margin-left: 0.4rem;
  }
  .vacant {
    border: 1px dashed #8a6a3a80;
    border-radius: var(--r-chip);
    text-align: center;
  }
</style>
