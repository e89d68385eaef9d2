<script lang="ts">
  import { dailyId, MOST_STARS } from '../../../../core/games/arena/puzzles/progress.ts';
  import { today } from '../../../shell/today.ts';
  import { formatDate } from '../../../ui/format.ts';
  import { t } from '../../../ui/text.ts';
  import type { PuzzleBook } from './book.svelte.ts';
  import DayMark from './DayMark.svelte';
  import Stars from './Stars.svelte';
  import { describeDay } from './words.ts';

  interface Props {
    book: PuzzleBook;
    day: string;
    /** The one day that Tab reaches. */
    current: boolean;
    onchoose: (day: string) => void;
  }

  const { book, day, current, onchoose }: Props = $props();
  const mark = $derived(book.markOf(day));
  const stars = $derived(book.starsOf(dailyId(day)));
</script>

<button
  type="button"
  class={mark}
  disabled={mark === 'closed'}
  tabindex={current ? 0 : -1}
  data-autofocus={current || undefined}
  aria-label={t('puzzles.daily.day', { day: describeDay(day), mark })}
  title={stars > 0 ? t('puzzles.stars', { count: stars, most: MOST_STARS }) : undefined}
  aria-current={day === today() ? 'date' : undefined}
  onclick={() => onchoose(day)}
>
  <span class="date">
    <b class="display">{formatDate(day, { day: 'numeric' })}</b>
    {#if stars > 0}<Stars count={stars} size="0.75rem" />{/if}
  </span>
  <DayMark {mark} />
</button>

<style>
  button {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    padding: 0 0.625rem;
    border: var(--hairline);
    border-radius: var(--r-card);
    outline-offset: 0;
    background: var(--lacquer-fill);
  }
  .date {
    display: grid;
    justify-items: start;
  }
  b {
    font-size: var(--fs-name);
    line-height: 1.1;
  }
  .solved {
    border-color: var(--gold);
    background: linear-gradient(var(--earth-deep), var(--lacquer));
  }
  .late {
    border-color: color-mix(in srgb, var(--water) 65%, var(--ink));
    background: linear-gradient(var(--water-deep), var(--lacquer));
  }
  .closed {
    border: var(--faint-line);
    background: none;
    color: #9c8a72;
  }
  [aria-current] {
    border-color: var(--gold-hi);
    background: var(--cinnabar-fill);
  }
  button:enabled:hover {
    border-color: var(--gold-hi);
    color: var(--gold-hi);
  }
</style>
