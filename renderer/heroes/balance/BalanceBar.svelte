<script lang="ts">
  import scales from 'game-icon:scales';
  import { VIABLE_SCORE } from '../../../core/games/arena/analysis/solve.ts';
  import { TEAM_SIZE, type Hero } from '../../../core/battle/hero.ts';
  import { formatCount, formatNumber } from '../../../core/shared/numbers.ts';
  import JobProgress from '../../analysis/JobProgress.svelte';
  import Button from '../../ui/Button.svelte';
  import { useKeys } from '../../ui/keys.svelte.ts';
  import Tooltip from '../../ui/Tooltip.svelte';
  import BalanceDialog from './BalanceDialog.svelte';
  import { JUDGED_LIMIT, type Viability } from './viability.svelte.ts';

  interface Props {
    heroes: readonly Hero[];
    viability: Viability;
    /** Gets the heroes whose health changes. */
    onaccept: (changed: Hero[]) => void;
  }

  const TERMS =
    'The unbeatable mix is the random choice of teams that no team beats, here at 1 minute. ' +
    `A hero is viable if some team with it scores at least ${formatNumber(VIABLE_SCORE)} ` +
    'against that mix. Its share is how often the mix fields it.';

  const { heroes, viability, onaccept }: Props = $props();
  const job = $derived(viability.job);
  const standings = $derived(job.output?.standings ?? []);
  let balancing = $state(false);
  let status = $state<HTMLElement>();
  let balanceButton = $state<HTMLButtonElement>();

  useKeys(() => [{ keys: ['b'], label: 'Balance the heroes', run: () => (balancing = true) }]);

  // Each change of status replaces the control there, which would take the focus away with it.
  $effect.pre(() => {
    if (job.status !== 'idle' && status?.matches(':focus-within')) balanceButton?.focus();
  });
</script>

<div class="bar">
  <div class="status" bind:this={status}>
    {#if job.output}
      <Tooltip tip={TERMS}>
        <span class="summary">
          <strong class="display gold">{standings.filter(({ viable }) => viable).length}</strong>
          {#if job.output.exact}
            of {formatCount(heroes.length, 'hero', 'heroes')} viable
          {:else}
            of the strongest {standings.length} viable <span class="soft">(approximate)</span>
          {/if}
        </span>
      </Tooltip>
    {:else if job.status === 'running'}
      <JobProgress
        label="Solving"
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
        Find the viable heroes
      </Button>
    {/if}
  </div>
  <Button
    size="small"
    icon={scales}
    bind:element={balanceButton}
    onclick={() => (balancing = true)}
  >
    Balance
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
    white-space: nowrap;
  }

  strong {
    font-size: var(--fs-head);
  }
</style>
