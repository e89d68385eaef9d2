<script lang="ts">
  import scales from 'game-icon:scales';
  import { VIABLE_SCORE } from '../../../core/games/arena/analysis/solve.ts';
  import { TEAM_SIZE, type Hero } from '../../../core/battle/hero.ts';
  import JobProgress from '../../analysis/JobProgress.svelte';
  import Button from '../../ui/Button.svelte';
  import { useKeys } from '../../ui/keys.svelte.ts';
  import Sentence from '../../ui/Sentence.svelte';
  import { t } from '../../ui/text.ts';
  import Tooltip from '../../ui/Tooltip.svelte';
  import BalanceDialog from './BalanceDialog.svelte';
  import { JUDGED_LIMIT, type Viability } from './viability.svelte.ts';

  interface Props {
    heroes: readonly Hero[];
    viability: Viability;
    /** Gets the heroes whose health changes. */
    onaccept: (changed: Hero[]) => void;
  }

  const { heroes, viability, onaccept }: Props = $props();
  const job = $derived(viability.job);
  const standings = $derived(job.output?.standings ?? []);
  let balancing = $state(false);
  let status = $state<HTMLElement>();
  let balanceButton = $state<HTMLButtonElement>();

  useKeys(() => [{ keys: ['b'], label: t('heroes.key.balance'), run: () => (balancing = true) }]);

  // Each change of status replaces the control there, which would take the focus away with it.
  $effect.pre(() => {
    if (job.status !== 'idle' && status?.matches(':focus-within')) balanceButton?.focus();
  });
</script>

<div class="bar">
  <div class="status" bind:this={status}>
    {#if job.output}
      <Tooltip tip={t('heroes.viable.terms', { score: VIABLE_SCORE })}>
        <span class="summary">
          <Sentence
            key={job.output.exact ? 'heroes.viable.exact' : 'heroes.viable.approximate'}
            params={{
              viable: standings.filter(({ viable }) => viable).length,
              count: job.output.exact ? heroes.length : standings.length,
            }}
          >
            {#snippet strong(text)}<strong class="display gold">{text}</strong>{/snippet}
            {#snippet em(text)}<span class="soft">{text}</span>{/snippet}
          </Sentence>
        </span>
      </Tooltip>
    {:else if job.status === 'running'}
      <JobProgress
        label={t('heroes.viable.solving')}
        fraction={job.fraction}
        oncancel={() => {
          job.cancel();
        }}
      />
    {:else if heroes.length >= TEAM_SIZE}
      <Button
        variant="ghost"
        size="small"
        onclick={() => {
          job.start({ heroes, limit: JUDGED_LIMIT });
        }}
      >
        {t('heroes.viable.find')}
      </Button>
    {/if}
  </div>
  <Button
    size="small"
    icon={scales}
    bind:element={balanceButton}
    onclick={() => (balancing = true)}
  >
    {t('heroes.balance')}
  </Button>
</div>

{#if balancing}
  <BalanceDialog {heroes} {onaccept} onclose={() => (balancing = false)} />
{/if}

<style>
  .bar {
    display: flex;
    align-items: center;
    gap: var(--s3);
    min-width: 0;
  }

  .status {
    flex: 1;
    min-width: 0;
  }

  .summary {
    display: block;
    line-height: 1.2;
  }

  strong {
    font-size: var(--fs-head);
    line-height: 1;
  }
</style>
