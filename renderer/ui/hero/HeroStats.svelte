<script lang="ts">
  import { STATS, type Stats } from '../../../core/battle/hero.ts';
  import { formatNumber } from '../format.ts';
  import { statsLayout } from './stat-text.ts';
  import { explainStat } from './stat-text.ts';
  import StatIcon from './StatIcon.svelte';

  interface Props {
    stats: Stats;
    /** Two by two, though they would fit in a row. */
    paired?: boolean;
  }

  const { stats, paired = false }: Props = $props();
  const layout = $derived(paired ? 'pairs' : statsLayout(stats));
</script>

<span class="stats tabular {layout}">
  {#each STATS as stat (stat)}
    <span class="stat" title={explainStat(stat)}>
      <StatIcon {stat} size="1rem" labelled /> <b>{formatNumber(stats[stat])}</b>
    </span>
  {/each}
</span>

<style>
  .stats {
    display: grid;
    padding: 0.375rem var(--s2);
    line-height: 1.2;
  }

  .stat {
    display: flex;
    align-items: center;
    gap: 0.1875rem;
  }

  .row {
    grid-template-columns: repeat(4, auto);
    padding-inline: 0.125rem;
    font-size: clamp(var(--fs-body), 10cqw, var(--fs-lead));
  }

  .row .stat {
    flex-direction: column;
  }

  .row .stat + .stat {
    border-left: var(--faint-line);
  }

  .pairs {
    grid-template-columns: auto auto;
    row-gap: 0.125rem;
  }

  .list .stat {
    justify-content: space-between;
  }
</style>
