<script lang="ts">
  import scales from 'game-icon:scales';
  import type { BalancedHero } from '../../../core/games/arena/analysis/balance.ts';
  import Figure from '../../ui/Figure.svelte';
  import { t } from '../../ui/text.ts';
  import HealthChange from './HealthChange.svelte';
  import type { Outcome } from './proposal.ts';

  interface Props {
    proposal: readonly BalancedHero[];
    outcome: Outcome;
  }

  const { proposal, outcome }: Props = $props();
  const viableNow = $derived(proposal.filter(({ before }) => before.viable).length);
</script>

<div class="outcome">
  <Figure path={scales} size="3rem" />
  <div>
    <h3>
      {outcome.title}
      <span class="soft now">{t('heroes.balance.upFrom', { count: viableNow })}</span>
    </h3>
    <p>{outcome.text}</p>
  </div>
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<ul tabindex="0" aria-label={t('heroes.balance.proposed')}>
  {#each proposal as balanced (balanced.hero.name)}
    <li><HealthChange {balanced} /></li>
  {/each}
</ul>

<style>
  .outcome {
    display: flex;
    align-items: center;
    gap: var(--s3);
  }

  h3 {
    font-size: var(--fs-name);
  }

  .now {
    margin-left: var(--s2);
    font: 450 var(--fs-body) / var(--lh-body) var(--font-ui);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.375rem;
    margin: 0;
    padding: 0;
    min-height: 0;
    overflow-y: auto;
    list-style: none;
  }
</style>
