<script lang="ts">
  import type { ClearChance } from '../../../../core/games/survival/analysis/clear-chance.ts';
  import type { Lair } from '../../../../core/games/survival/tables.ts';
  import { formatChance } from '../../../ui/format.ts';
  import ProgressBar from '../../../ui/ProgressBar.svelte';
  import { t } from '../../../ui/text.ts';
  import { formatGroup } from '../words.ts';

  interface Props {
    lair: Lair;
    odds: ClearChance;
  }

  const ROOMY_ROWS = 3;

  const { lair, odds }: Props = $props();
</script>

<div class={['odds', { crowded: odds.byGroup.length > ROOMY_ROWS }]}>
  <p>
    <b class="display">{formatChance(odds.overall)}</b>
    <span class="soft">{t('survival.map.odds')}</span>
  </p>
  <dl>
    {#each odds.byGroup as chance, index (index)}
      {const group = $derived(formatGroup(lair, lair.smallestGroup + index))}
      <dt class="soft">{group}</dt>
      <dd>
        <ProgressBar label={group} value={chance.value} valueText={formatChance(chance)} />
        <b class="tabular">{formatChance(chance)}</b>
      </dd>
    {/each}
  </dl>
</div>

<style>
  .odds {
    display: grid;
    align-content: center;
    gap: 0.15rem;
    padding-left: var(--s4);
    border-left: var(--faint-line);
  }

  p {
    display: flex;
    align-items: center;
    gap: var(--s2);
    line-height: 1.2;
  }

  .display {
    color: var(--gold-hi);
    font-size: 2.5rem;
    line-height: 1.1;
  }

  p span {
    max-width: 9rem;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.2rem var(--s2);
  }

  dd {
    display: grid;
    grid-template-columns: 1fr 3.6rem;
    align-items: center;
    text-align: right;
  }

  .crowded dl {
    row-gap: 0;
    line-height: 1.22;
  }

  .crowded .display {
    font-size: 2rem;
  }

  dt {
    white-space: nowrap;
  }

  @container app (max-height: 45rem) or (max-width: 79rem) {
    .odds {
      padding-left: var(--s3);
    }
    .display,
    .crowded .display {
      font-size: 1.625rem;
    }
  }
</style>
