<script lang="ts">
  import { GAINS } from '../../core/players/backup.ts';
  import type { Requests } from '../../electron/ipc/contract.ts';
  import { request } from '../shell/bridge.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { playSound } from '../ui/sound/sound.ts';
  import { say, t } from '../ui/text.ts';
  import Gains from './Gains.svelte';

  interface Props {
    label: string;
    wide?: boolean;
    /** Runs once the player has seen what came. */
    onrestored?: () => void;
  }

  const { label, wide = false, onrestored }: Props = $props();
  let chosen = $state.raw<Requests['backup:choose']['output']>(null);
  let busy = $state(false);
  let restored = $state(false);

  const stage = $derived.by(() => {
    const summary = chosen?.summary;
    if (!summary?.ok) return 'refused';
    if (GAINS.every((kind) => summary.value.added[kind] === 0)) return 'same';
    return restored ? 'done' : 'preview';
  });

  async function choose(): Promise<void> {
    if (busy) return;
    [busy, restored, chosen] = [true, false, null];
    chosen = await request('backup:choose').finally(() => (busy = false));
    if (chosen?.summary.ok === false) playSound('error');
  }

  async function restore(file: string): Promise<void> {
    if (busy) return;
    busy = true;
    const summary = await request('backup:restore').finally(() => (busy = false));
    [chosen, restored] = [{ file, summary }, summary.ok];
    playSound(summary.ok ? 'lock' : 'error');
  }

  function close(): void {
    chosen = null;
    if (restored) onrestored?.();
  }
</script>

<Button {wide} aria-busy={busy} onclick={choose}>
  {busy && !chosen ? t('backup.reading') : label}
</Button>

{#if chosen}
  {const { file, summary } = $derived(chosen)}
  <Dialog
    title={t(`backup.${stage}.title`)}
    description={summary.ok ? t(`backup.${stage}.text`, { file }) : say(summary.error)}
    width={stage === 'preview' || stage === 'done' ? '44rem' : '34rem'}
    onclose={close}
  >
    {#if summary.ok}<Gains summary={summary.value} />
    {:else}<p class="soft">{t('backup.refused.text', { file })}</p>{/if}
    {#snippet actions()}
      {#if stage === 'preview'}
        <p class="soft safe">{t('backup.preview.safe')}</p>
        <Button hint="Escape" disabled={busy} onclick={close}>{t('common.cancel')}</Button>
        <Button variant="primary" hint="Enter" autofocus onclick={() => restore(file)}>
          {t(busy ? 'backup.preview.busy' : 'backup.preview.confirm')}
        </Button>
      {:else if stage === 'refused'}
        <Button variant="primary" hint="Enter" autofocus onclick={choose}>
          {t('backup.refused.other')}
        </Button>
      {:else}
        <Button variant="primary" hint="Enter" autofocus onclick={close}>
          {t('common.continue')}
        </Button>
      {/if}
    {/snippet}
  </Dialog>
{/if}

<style>
  .safe {
    flex: 1;
  }
</style>
