<script lang="ts">
  import { onMount } from 'svelte';
  import { request, subscribe } from '../../../shell/bridge.ts';
  import type { ScreenProps } from '../../../shell/game-entry.ts';
  import { go } from '../../../shell/navigation.svelte.ts';
  import { t } from '../../../ui/text.ts';
  import { PuzzleBook, type Page } from './book.svelte.ts';
  import LadderScreen from './LadderScreen.svelte';
  import PuzzleScreen from './PuzzleScreen.svelte';

  /** A `start` of "daily" opens today's puzzle, from which Back leads to Home. */
  const { start }: ScreenProps = $props();
  let book = $state.raw<PuzzleBook>();
  let page = $state.raw<Page>();
  let fromHome = $state(false);

  onMount(async () => {
    book = new PuzzleBook(await request('puzzles:progress'));
    fromHome = start === 'daily';
    if (fromHome) page = book.daily;
  });

  onMount(() => subscribe('shell:arrived', () => void book?.reload()));

  function open(chosen: Page | undefined): void {
    page = chosen;
    fromHome = false;
  }
</script>

{#if book && page}
  {#key page}
    <PuzzleScreen
      {book}
      {page}
      onopen={open}
      onback={() => (fromHome ? go({ screen: 'home' }) : open(undefined))}
      backLabel={fromHome ? t('common.home') : t('puzzles.title')}
    />
  {/key}
{:else if book}
  <LadderScreen {book} onopen={open} onback={() => go({ screen: 'arena' })} />
{/if}
