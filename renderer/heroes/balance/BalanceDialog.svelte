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
  import { t } from '../../ui/text.ts';
  import BalancePreview from './BalancePreview.svelte';
  import { isLocked } from './locks.svelte.ts';
  import { changedHeroes, describeOutcome } from './proposal.ts';
  import { JUDGED_LIMIT } from './viability.svelte.ts';

  interface Props {
    heroes: readonly Hero[];
    onaccept: (changed: Hero[]) => void;
    onclose: () => void;
  }

  const { heroes, onaccept, onclose }: Props = $props();

  const locked = $derived(heroes.filter(isLocked).map(({ name }) => name));
  // A list that changes under the dialog is balanced anew, so a stale proposal is never accepted.
  const job = watchJob('balance', () => ({ heroes, limit: JUDGED_LIMIT, locked }));
  const proposal = $derived(job.output?.ok ? job.output.value : undefined);
  const changed = $derived(proposal ? changedHeroes(proposal) : []);
  const outcome = $derived(job.output && describeOutcome(job.output, locked.length > 0));
  const dismissal = $derived(
    t(changed.length > 0 ? 'heroes.balance.drop' : outcome ? 'common.back' : 'common.cancel'),
  );

  $effect(() => {
    if (!outcome) return;
    announce(t('heroes.balance.announced', { ...outcome }));
    playSound(job.output?.ok ? 'reveal' : 'error');
  });

  function accept(): void {
    playSound('lock');
    onaccept(changed);
    onclose();
  }
</script>

<Dialog title={t('heroes.balance.title')} width={changed.length > 0 ? '60rem' : '32rem'} {onclose}>
  {#if !outcome}
    <EmptyState
      figure={scales}
      title={t('heroes.balance.weighing')}
      text={t('heroes.balance.weighing.text')}
    />
    <ProgressBar label={t('heroes.balance.progress')} value={job.fraction} />
  {:else if proposal && changed.length > 0}
    <BalancePreview {proposal} {outcome} />
  {:else}
    <EmptyState figure={scales} {...outcome} />
  {/if}
  {#snippet actions()}
    {#if !outcome || changed.length > 0 || locked.length > 0}
      <p class="locks soft">{t('heroes.balance.locks', { count: locked.length })}</p>
    {/if}
    <!-- One button through every stage, so that the focus stays on it. -->
    <Button autofocus onclick={onclose}>{dismissal}</Button>
    {#if changed.length > 0}<Button variant="primary" onclick={accept}>
        {t('heroes.balance.accept')}
      </Button>{/if}
  {/snippet}
</Dialog>

<style>
  .locks {
    flex: 1 1 0;
    align-self: center;
  }
</style>
