<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Sheet } from '../../../../core/games/campaign/sheets.ts';
  import type { Tables } from '../../../../core/games/campaign/tables.ts';
  import HeroCard from '../../../ui/hero/HeroCard.svelte';
  import Ranks from './Ranks.svelte';
  import Traits from './Traits.svelte';

  /** A hero on offer: its card, and under it its trait in full. It fills its cell. */
  interface Props extends HTMLButtonAttributes {
    tables: Tables;
    sheet: Sheet;
    number?: number;
    chosen?: boolean;
  }

  const { tables, sheet, ...card }: Props = $props();
  const id = $props.id();
</script>

<div class="sheet">
  <HeroCard hero={{ ...sheet.hero, ...sheet.stats }} aria-describedby={id} {...card} />
  <p class="trait notched" {id}>
    <span class="ranks"><Ranks rank={sheet.rank} /></span>
    <Traits {tables} {sheet} spelled />
  </p>
</div>

<style>
  .sheet {
    display: grid;
    grid-template: minmax(0, 1fr) minmax(7rem, auto) / minmax(0, 1fr);
    gap: var(--s3);
    min-height: 0;
  }

  .trait {
    padding: var(--s2) var(--s3);
  }

  .ranks {
    float: right;
  }

  .trait :global(b) {
    display: block;
    font-size: var(--fs-lead);
  }
</style>
