<script lang="ts">
  import calendar from 'game-icon:calendar';
  import flame from 'game-icon:flame';
  import { dailyId } from '../../../../core/games/arena/puzzles/progress.ts';
  import { range } from '../../../../core/shared/lists.ts';
  import { dayBefore, weekdayOf } from '../../../../core/shared/time.ts';
  import ShareButton from '../../../sharing/ShareButton.svelte';
  import { today } from '../../../shell/today.ts';
  import Figure from '../../../ui/Figure.svelte';
  import { GLYPHS } from '../../../ui/glyphs.ts';
  import Icon from '../../../ui/Icon.svelte';
  import KeyedButton from '../../../ui/KeyedButton.svelte';
  import { t } from '../../../ui/text.ts';
  import { dailyOffers } from '../sharing/offers.ts';
  import type { PuzzleBook } from './book.svelte.ts';
  import { describeDay, describeRank } from './words.ts';

  interface Props {
    book: PuzzleBook;
    onplay: () => void;
  }

  const { book, onplay }: Props = $props();
  const DAYS_SHOWN = 7;
  const days = $derived(
    range(DAYS_SHOWN)
      .map((back) => dayBefore(today(), back))
      .reverse(),
  );
  const { streak, solvedToday } = $derived(book.standing);
</script>

<section class="notched">
  <Figure path={calendar} size="3rem" />
  <div class="title">
    <h2>{t('puzzles.daily.heading', { day: describeDay(today()) })}</h2>
    <p class="soft">{describeRank(book.daily.puzzle)}</p>
  </div>
  <ol aria-label={t('puzzles.daily.week', { count: DAYS_SHOWN })}>
    {#each days as day (day)}
      {const solved = $derived(book.starsOf(dailyId(day)) > 0)}
      <li>
        <span class="soft" aria-hidden="true">
          {t('puzzles.daily.weekday', { weekday: String(weekdayOf(day)) })}
        </span>
        <span class={['day', { solved }]}>
          {#if solved}<Icon path={GLYPHS.check} size="1em" />{/if}
        </span>
        <span class="sr-only">{t('puzzles.daily.day', { day: describeDay(day), solved })}</span>
      </li>
    {/each}
  </ol>
  <p class="streak display">
    <Figure path={flame} size="2rem" color="var(--fire)" spent={streak === 0} />
    {t('puzzles.daily.streak', { streak })}
  </p>
  {#if solvedToday}<ShareButton round offers={() => dailyOffers(book, today())} />{/if}
  <KeyedButton
    key="d"
    label={solvedToday ? t('puzzles.daily.again') : t('puzzles.daily.play')}
    onclick={onplay}
  />
</section>

<style>
  section {
    display: flex;
    align-items: center;
    gap: var(--s4);
    padding: var(--s3) 1.25rem;
  }
  .title {
    flex: 1;
  }
  h2,
  .streak {
    font-size: var(--fs-name);
  }
  ol,
  .streak {
    display: flex;
    align-items: center;
    gap: 0.375rem;
  }
  li {
    display: grid;
    justify-items: center;
  }
  .day {
    display: grid;
    place-content: center;
    width: 1.5rem;
    height: 1.5rem;
    border: 1px dashed var(--gold-line);
    border-radius: var(--r-round);
  }
  li:last-child .day {
    border: 1px solid var(--gold-hi);
  }
  .solved {
    border-style: solid;
    background: var(--gold-fill);
    color: var(--ink);
  }
</style>
