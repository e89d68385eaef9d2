<script lang="ts">
  import { storyOf } from '../../../../core/games/survival/replay.ts';
  import Button from '../../../ui/Button.svelte';
  import ConfirmDialog from '../../../ui/ConfirmDialog.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { t } from '../../../ui/text.ts';
  import type { LiveRun } from '../live-run.svelte.ts';
  import Chapters from './Chapters.svelte';
  import SeedLine from './SeedLine.svelte';

  interface Props {
    live: LiveRun;
    onclose: () => void;
  }

  const { live, onclose }: Props = $props();
  let abandoning = $state(false);
  const costs = $derived([
    t('survival.journal.ask.text'),
    ...(live.run.origin === 'daily' ? [t('survival.daily-lost')] : []),
  ]);
</script>

<Dialog title={t('survival.journal')} width="40rem" {onclose}>
  <div class="pages"><Chapters story={storyOf(live.run)} /></div>
  <SeedLine run={live.run} outcome={live.state.outcome} />
  {#snippet actions()}
    <Button onclick={() => (abandoning = true)}>{t('survival.journal.abandon')}</Button>
    <Button variant="primary" autofocus onclick={onclose}>{t('survival.to-map')}</Button>
  {/snippet}
</Dialog>

<ConfirmDialog
  bind:open={abandoning}
  title={t('survival.journal.ask')}
  message={costs.join(' ')}
  confirmLabel={t('survival.journal.yes')}
  onconfirm={() => void live.act('abandon')}
/>

<style>
  .pages {
    height: 17rem;
    margin: 2px 2px var(--s3);
  }
</style>
