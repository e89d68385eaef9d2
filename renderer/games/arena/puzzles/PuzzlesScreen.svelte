<script lang="ts">
  import { onMount } from 'svelte';
  import { request, subscribe } from '../../../shell/bridge.ts';
  import { DAILY, type ScreenProps } from '../../../shell/game-entry.ts';
  import { go, goHome } from '../../../shell/navigation.svelte.ts';
  import { today } from '../../../shell/today.ts';
  import { t } from '../../../ui/text.ts';
  import { pageOf, pageOfDay, PuzzleBook, type Page } from './book.svelte.ts';
  import CalendarDialog from './CalendarDialog.svelte';
  import type { Destination } from './destination.ts';
  import LadderScreen from './LadderScreen.svelte';
  import PuzzleScreen from './PuzzleScreen.svelte';

  /** A `start` of "daily" or "endless" opens that puzzle, from which Back leads to Home. */
  const { start }: ScreenProps = $props();
  let book = $state.raw<PuzzleBook>();
  let page = $state.raw<Page>();
  /** The day at which the calendar is open. It waits behind a puzzle that was chosen in it. */
  let calendarDay = $state<string>();
  let fromHome = $state(false);

  onMount(async () => {
    const loaded = new PuzzleBook(await request('puzzles:progress'));
    if (start === DAILY) page = pageOfDay(today());
    if (start === 'endless') page = await loaded.deal();
    fromHome = page !== undefined;
    book = loaded;
  });

  onMount(() => subscribe('shell:arrived', () => void book?.reload()));

  async function pageAt(destination: Destination): Promise<Page | undefined> {
    if (destination.to === 'rung') return pageOf(destination.rung);
    if (destination.to === 'day') return pageOfDay(destination.day);
    return destination.to === 'endless' ? book?.deal() : undefined;
  }

  async function open(destination: Destination): Promise<void> {
    page = await pageAt(destination);
    calendarDay = destination.to === 'calendar' ? destination.day : undefined;
    fromHome = false;
  }

  function openFromCalendar(day: string): void {
    calendarDay = day;
    page = pageOfDay(day);
  }

  function back(): void {
    if (fromHome) goHome();
    else page = undefined;
  }
</script>

{#if book && page}
  {#key page}
    <PuzzleScreen
      {book}
      {page}
      onopen={open}
      onback={back}
      backLabel={fromHome ? t('common.home') : t('puzzles.title')}
    />
  {/key}
{:else if book}
  <LadderScreen {book} onopen={open} onback={() => go({ screen: 'arena' })} />
  {#if calendarDay}
    <CalendarDialog
      {book}
      day={calendarDay}
      onchoose={openFromCalendar}
      onclose={() => (calendarDay = undefined)}
    />
  {/if}
{/if}
