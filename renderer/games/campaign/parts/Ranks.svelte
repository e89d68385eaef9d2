<script lang="ts">
  import { MAX_RANK } from '../../../../core/games/campaign/tables.ts';
  import { range } from '../../../../core/shared/lists.ts';
  import { t } from '../../../ui/text.ts';

  interface Props {
    rank: number;
  }

  const { rank }: Props = $props();
  const label = $derived(t('campaign.rank', { rank, most: MAX_RANK }));
</script>

<span class="ranks" role="img" aria-label={label} title={label}>
  {#each range(MAX_RANK) as pip (pip)}<i class={{ held: pip < rank }}></i>{/each}
</span>

<style>
  .ranks {
    display: inline-flex;
    flex: none;
    gap: 0.25rem;
    padding: 0.125rem;
  }

  i {
    width: 0.4375rem;
    height: 0.4375rem;
    background: var(--ink);
    box-shadow: 0 0 0 1px var(--gold-line);
    rotate: 45deg;
  }

  .held {
    background: var(--gold-hi);
    box-shadow: 0 0 0 1px var(--ink);
  }
</style>
