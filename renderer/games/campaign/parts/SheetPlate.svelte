<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Span } from '../../../../core/games/campaign/forecast.ts';
  import type { Sheet } from '../../../../core/games/campaign/sheets.ts';
  import type { Tables } from '../../../../core/games/campaign/tables.ts';
  import ElementBadge from '../../../ui/ElementBadge.svelte';
  import HeroPortrait from '../../../ui/hero/HeroPortrait.svelte';
  import { nameOf } from '../terms.ts';
  import Ranks from './Ranks.svelte';
  import SheetStats from './SheetStats.svelte';
  import Traits from './Traits.svelte';
  import Wounds from './Wounds.svelte';

  /** A hero of the warband in little room: its rank, traits, wounds and stats. */
  interface Props {
    tables: Tables;
    sheet: Sheet;
    after?: Span | undefined;
    /** Over the portrait's corner, such as a key. */
    corner?: Snippet;
  }

  const { tables, sheet, after, corner }: Props = $props();
  const name = $derived(nameOf(tables, sheet.id));
</script>

<div class="room">
  <div class="plate" data-element={sheet.hero.element}>
    <span class="portrait">
      <HeroPortrait hero={sheet.hero} size="var(--portrait)" />
      <span class="ranks"><Ranks rank={sheet.rank} /></span>
      {#if corner}<span class="corner">{@render corner()}</span>{/if}
    </span>
    <span class="title">
      <ElementBadge element={sheet.hero.element} name="hidden" size="1em" plain />
      <b class="display truncate" title={name}>{name}</b>
    </span>
    <span class="state"><Wounds health={sheet.health} {after} /><Traits {tables} {sheet} /></span>
    <span class="stats"><SheetStats {tables} {sheet} /></span>
  </div>
</div>

<style>
  .room {
    container: plate / inline-size;
    width: 100%;
  }

  .plate {
    --portrait: 2.625rem;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: var(--s2);
    font-weight: 450;
    text-align: left;
  }

  .portrait {
    position: relative;
    display: grid;
    grid-row: span 2;
  }

  .ranks {
    position: absolute;
    inset: auto 0 -0.25rem;
    display: grid;
    justify-content: center;
  }

  .corner {
    position: absolute;
    top: -0.25rem;
    left: -0.375rem;
    display: grid;
  }

  .state > :global(:first-child) {
    flex: 1;
  }

  .title,
  .state {
    display: flex;
    align-items: center;
    gap: var(--s1);
  }

  b {
    flex: 1;
    font-size: var(--fs-lead);
    line-height: 1.3;
  }

  .stats {
    grid-column: span 2;
    margin-top: var(--s1);
  }

  @container plate (min-width: 16.5rem) {
    .plate {
      --portrait: 3.75rem;
    }

    .portrait {
      grid-row: span 3;
    }

    .stats {
      grid-column: auto;
      margin-top: 0;
    }
  }
</style>
