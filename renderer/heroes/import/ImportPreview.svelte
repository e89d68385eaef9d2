<script lang="ts">
  import { VList } from 'virtua/svelte';
  import { formatWhole } from '../../../core/shared/numbers.ts';
  import HeroRow from '../HeroRow.svelte';
  import LineRow from '../LineRow.svelte';
  import type { PreviewGroup } from './preview.ts';

  interface Props {
    groups: readonly PreviewGroup[];
  }

  const { groups }: Props = $props();
  const items = $derived(groups.flatMap((group) => group.rows.map((row) => ({ group, row }))));
</script>

<ul class="tally" aria-label="Summary">
  {#each groups as { label, tone, rows } (label)}
    <li class={tone}><b class="display">{formatWhole(rows.length)}</b> <span>{label}</span></li>
  {/each}
</ul>
<div class="rows" style:--count={items.length}>
  <VList data={items} tabindex={0} role="group" aria-label="What would change">
    {#snippet children({ group, row })}
      {#snippet fate()}<b class="fate {group.tone}">{group.label}</b>{/snippet}
      <div class="row">
        {#if 'hero' in row}
          <HeroRow {...row} children={fate} />
        {:else}
          <LineRow {...row} children={fate} />
        {/if}
      </div>
    {/snippet}
  </VList>
</div>

<style>
  .tally {
    display: flex;
    gap: var(--s5);
    font-weight: 600;
  }

  .tally b {
    font-size: var(--fs-head);
  }

  .rows {
    flex: 0 1 auto;
    height: min(calc(var(--count) * 3.75rem + 2px), 25rem);
    min-height: 3.75rem;
    border: var(--faint-line);
    background: var(--ground);
  }

  .row {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    height: 3.75rem;
    padding: 0 var(--s3);
    border-bottom: var(--faint-line);
  }

  .fate {
    flex: 0 0 5.5rem;
    text-align: end;
  }
</style>
