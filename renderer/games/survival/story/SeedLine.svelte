<script lang="ts">
  import { formatCount } from '../../../../core/shared/numbers.ts';
  import { whyUnranked } from '../../../../core/runs/bests.ts';
  import type { Run } from '../../../../core/games/survival/run.ts';
  import CopyButton from '../../../ui/CopyButton.svelte';

  /** A run's seed, and the marks that it carries. */
  interface Props {
    run: Run;
  }

  const REASONS = {
    typed: 'its seed was typed in',
    'daily-retry': 'it is not the first try of the daily run',
    hints: 'it used hints',
  };

  const { run }: Props = $props();
  const unranked = $derived(whyUnranked(run));
</script>

<div class="seed">
  <p class="row">
    <span class="caps">Seed</span>
    <code class="truncate" title={run.setup.seed}>{run.setup.seed}</code>
    <CopyButton text={run.setup.seed} label="Copy seed" variant="ghost" size="small" />
  </p>
  <p class="soft">
    {#if run.hints > 0}<b class="bad">Used {formatCount(run.hints, 'hint')}.</b>{/if}
    {unranked ? `No personal best: ${REASONS[unranked]}.` : 'A win counts for personal bests.'}
  </p>
</div>

<style>
  .seed {
    min-width: 0;
  }

  .row {
    display: flex;
    align-items: center;
    gap: var(--s2);
  }

  code {
    font: 650 var(--fs-lead) var(--font-ui);
    letter-spacing: 0.04em;
  }
</style>
