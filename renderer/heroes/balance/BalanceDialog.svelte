<script lang="ts">
  import scales from 'game-icon:scales';
  import type { Hero } from '../../../core/battle/hero.ts';
  import { watchJob } from '../../analysis/job.svelte.ts';
  import { announce } from '../../ui/announce.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import ProgressBar from '../../ui/ProgressBar.svelte';
  import { playSound } from '../../ui/sound/sound.ts';
  import BalancePreview from './BalancePreview.svelte';
  import { changedHeroes, describeOutcome } from './proposal.ts';
  import { JUDGED_LIMIT } from './viability.svelte.ts';

  interface Props {
    heroes: readonly Hero[];
    onaccept: (changed: Hero[]) => void;
    onclose: () => void;
  }

  const { heroes, onaccept, onclose }: Props = $props();

  // A list that changes under the dialog is balanced anew, so a stale proposal is never accepted.
  const job = watchJob('balance', () => ({ heroes, limit: JUDGED_LIMIT }));
  const proposal = $derived(job.output?.ok ? job.output.value : undefined);
  const changed = $derived(proposal ? changedHeroes(proposal) : []);
  const outcome = $derived(job.output && describeOutcome(job.output));
  const dismissal = $derived(changed.length > 0 ? 'Drop' : outcome ? 'Back' : 'Cancel');

  $effect(() => {
    if (!outcome) return;
    announce(`${outcome.title}. ${outcome.text}`);
    playSound(job.output?.ok ? 'reveal' : 'error');
  });

  function accept(): void {
    playSound('lock');
    onaccept(changed);
    onclose();
  }
</script>

<Dialog title="Balance" width={changed.length > 0 ? '60rem' : '32rem'} {onclose}>
  {#if !outcome}
    <EmptyState
      figure={scales}
      title="Weighing every team"
      text="Weak heroes gain health and much-used ones lose it, until each is worth fielding."
    />
    <ProgressBar label="Balancing" value={job.fraction} />
  {:else if proposal && changed.length > 0}
    <BalancePreview {proposal} {outcome} />
  {:else}
    <EmptyState figure={scales} {...outcome} />
  {/if}
  {#snippet actions()}
    <!-- One button through every stage, so that the focus stays on it. -->
    <Button autofocus onclick={onclose}>{dismissal}</Button>
    {#if changed.length > 0}<Button variant="primary" onclick={accept}>Accept</Button>{/if}
  {/snippet}
</Dialog>
