<script lang="ts">
  import flame from 'game-icon:flame';
  import ShareButton from '../../../sharing/ShareButton.svelte';
  import { today } from '../../../shell/today.ts';
  import Figure from '../../../ui/Figure.svelte';
  import KeyedButton from '../../../ui/KeyedButton.svelte';
  import { t } from '../../../ui/text.ts';
  import { dailyOffers } from '../sharing/offers.ts';
  import Banner from './Banner.svelte';
  import type { PuzzleBook } from './book.svelte.ts';
  import type { Destination } from './destination.ts';
  import WeekRow from './WeekRow.svelte';
  import { describeDay } from './words.ts';

  interface Props {
    book: PuzzleBook;
    onopen: (destination: Destination) => void;
  }

  const { book, onopen }: Props = $props();
  const { streak, solvedToday } = $derived(book.standing);
</script>

<Banner title={t('puzzles.daily.heading', { day: describeDay(today()) })}>
  <WeekRow {book} />
  <Figure path={flame} size="2rem" color="var(--fire)" spent={streak === 0} />
  <p class="display">{t('puzzles.daily.streak', { streak })}</p>
  {#if solvedToday}<ShareButton round offers={() => dailyOffers(book, today())} />{/if}
  {#snippet actions()}
    <KeyedButton
      key="d"
      size="small"
      label={solvedToday ? t('puzzles.daily.again') : t('puzzles.daily.play')}
      onclick={() => onopen({ to: 'day', day: today() })}
    />
    <KeyedButton
      key="c"
      size="small"
      label={t('puzzles.calendar')}
      onclick={() => onopen({ to: 'calendar', day: today() })}
    />
  {/snippet}
</Banner>

<style>
  p {
    flex: 1;
    font-size: 1.0625rem;
  }
</style>
