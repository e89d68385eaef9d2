<script lang="ts">
  import { range } from '../../../../core/shared/lists.ts';
  import { dayBefore, weekdayOf } from '../../../../core/shared/time.ts';
  import { today } from '../../../shell/today.ts';
  import { t } from '../../../ui/text.ts';
  import type { PuzzleBook } from './book.svelte.ts';
  import DayMark from './DayMark.svelte';
  import { describeDay } from './words.ts';

  const { book }: { book: PuzzleBook } = $props();
  const DAYS_SHOWN = 7;
  const days = $derived(
    range(DAYS_SHOWN)
      .map((back) => dayBefore(today(), back))
      .reverse(),
  );
</script>

<ol aria-label={t('puzzles.daily.week', { count: DAYS_SHOWN })}>
  {#each days as day (day)}
    {const mark = $derived(book.markOf(day))}
    <li>
      <span class={day === today() ? 'gold' : 'soft'} aria-hidden="true">
        {t('puzzles.daily.weekday', { weekday: String(weekdayOf(day)) })}
      </span>
      <DayMark {mark} />
      <span class="sr-only">{t('puzzles.daily.day', { day: describeDay(day), mark })}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex: none;
    gap: 0.25rem;
  }
  li {
    display: grid;
    justify-items: center;
    line-height: 1.25;
  }
</style>
