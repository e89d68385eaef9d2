<script lang="ts">
  import { provideCacheClearer } from '../ui/cache.ts';
  import { provideCopier } from '../ui/clipboard.ts';
  import { t } from '../ui/text.ts';
  import { applySettings } from './apply-settings.svelte.ts';
  import { clearCache, request } from './bridge.ts';
  import BrokenScreen from './BrokenScreen.svelte';
  import { reportError } from './errors.svelte.ts';
  import FileMessages from './FileMessages.svelte';
  import GameWindow from './GameWindow.svelte';
  import ShellDialogs from './ShellDialogs.svelte';

  interface Props {
    isHistory: boolean;
  }

  const { isHistory }: Props = $props();

  applySettings();
  $effect(() => {
    if (isHistory) document.title = t('shell.title', { screen: t('common.history') });
  });
  provideCopier((text) => request('shell:copy', text));
  provideCacheClearer(clearCache);
</script>

<svelte:boundary onerror={reportError}>
  {#if isHistory}
    {#await import('../history/HistoryWindow.svelte') then { default: HistoryWindow }}
      <HistoryWindow />
    {/await}
  {:else}
    <GameWindow />
  {/if}
  {#snippet failed(_error, reset)}<BrokenScreen {isHistory} {reset} />{/snippet}
</svelte:boundary>
<FileMessages />
<ShellDialogs />
