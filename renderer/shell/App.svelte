<script lang="ts">
  import { shownScreen } from './navigation.svelte.ts';

  interface Props {
    isHistory: boolean;
  }
  const { isHistory }: Props = $props();
  const shown = $derived(shownScreen());
</script>

{#if isHistory}
  {#await import('../history/HistoryWindow.svelte') then { default: HistoryWindow }}
    <HistoryWindow />
  {/await}
{:else if shown}
  {#key shown}<shown.Screen {...shown.route} />{/key}
{/if}
