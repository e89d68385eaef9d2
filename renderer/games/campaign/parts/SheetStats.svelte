<script lang="ts">
  import { isHelpful } from '../../../../core/battle/factors.ts';
  import { STATS, type Stat } from '../../../../core/battle/hero.ts';
  import type { Sheet } from '../../../../core/games/campaign/sheets.ts';
  import type { Tables } from '../../../../core/games/campaign/tables.ts';
  import { formatMultiplier } from '../../../ui/hero/stat-text.ts';
  import StatExplained from '../../../ui/hero/StatExplained.svelte';
  import StatIcon from '../../../ui/hero/StatIcon.svelte';
  import { sourceTerm } from '../terms.ts';

  /** A hero's four stats before a battle. Each that has changed says why. */
  interface Props {
    tables: Tables;
    sheet: Sheet;
  }

  const { tables, sheet }: Props = $props();

  const reasonsFor = (stat: Stat): { figure: string; helpful: boolean; reason: string }[] =>
    sheet.boosts
      .filter((boost) => boost.stat === stat)
      .map((boost) => ({
        figure: formatMultiplier(boost),
        helpful: isHelpful(boost),
        reason: sourceTerm(tables, boost.source).name,
      }));
</script>

<span class="stats tabular">
  {#each STATS as stat (stat)}
    <span class="stat">
      <StatIcon {stat} size="0.875em" labelled />
      <StatExplained
        hero={sheet.hero}
        {stat}
        factors={[]}
        further={reasonsFor(stat)}
        value={sheet.stats[stat]}
      />
    </span>
  {/each}
</span>

<style>
  .stats {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 1px;
  }

  .stat {
    display: flex;
    align-items: center;
    gap: 0.125rem;
  }
</style>
