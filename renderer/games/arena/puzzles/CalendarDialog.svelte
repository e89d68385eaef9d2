<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { today } from '../../../shell/today.ts';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { formatDate } from '../../../ui/format.ts';
  import { GLYPHS } from '../../../ui/glyphs.ts';
  import { language, t } from '../../../ui/text.ts';
  import type { PuzzleBook } from './book.svelte.ts';
  import CalendarDay from './CalendarDay.svelte';
  import DayMark from './DayMark.svelte';
  import { dayAfterKey, inSameMonth, weeksAround } from './month.ts';

  /** Built here, since the calendar of bits-ui speaks English to a screen reader in any language. */
  interface Props {
    book: PuzzleBook;
    /** Where it opens. */
    day: string;
    onchoose: (day: string) => void;
    onclose: () => void;
  }

  const { book, day: first, onchoose, onclose }: Props = $props();
  const id = $props.id();
  let cursor = $state(untrack(() => first));
  let grid = $state<HTMLElement>();
  const locale = $derived(language().locale.tag);
  const weeks = $derived(weeksAround(cursor, locale));
  const keys = $derived([
    {
      keys: ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'],
      label: t('puzzles.calendar.keys.day'),
      run: follow,
    },
    { keys: ['PageUp', 'PageDown'], label: t('puzzles.calendar.keys.month'), run: follow },
    { keys: ['Home', 'End'], label: t('puzzles.calendar.keys.week'), run: follow },
  ]);

  function move(key: string): void {
    cursor = dayAfterKey(key, cursor, today(), locale);
  }

  function follow({ key }: KeyboardEvent): void {
    move(key);
    void tick().then(() => grid?.querySelector<HTMLElement>('[tabindex="0"]')?.focus());
  }
</script>

<Dialog
  title={t('puzzles.calendar.title')}
  description={t('puzzles.calendar.text')}
  width="46rem"
  {keys}
  {onclose}
>
  <div class="month">
    <Button
      size="small"
      icon={GLYPHS.left}
      label={t('puzzles.calendar.earlier')}
      onclick={() => move('PageUp')}
    />
    <h3 {id} aria-live="polite">{formatDate(cursor, { month: 'long', year: 'numeric' })}</h3>
    <Button
      size="small"
      icon={GLYPHS.right}
      label={t('puzzles.calendar.later')}
      aria-disabled={inSameMonth(cursor, today())}
      onclick={() => move('PageDown')}
    />
  </div>
  <div class="weeks">
    <table role="grid" aria-labelledby={id} bind:this={grid}>
      <thead>
        <tr>
          {#each weeks[0] as day, column (column)}
            <th class="soft" scope="col" abbr={formatDate(day, { weekday: 'long' })}>
              {formatDate(day, { weekday: 'short' })}
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each weeks as week (week[0])}
          <tr>
            {#each week as day (day)}
              <td>
                {#if inSameMonth(day, cursor)}
                  <CalendarDay {book} {day} current={day === cursor} {onchoose} />
                {/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <ul class="soft">
    <li><DayMark mark="solved" />{t('puzzles.calendar.in-time')}</li>
    <li><DayMark mark="late" />{t('puzzles.daily.late')}</li>
    <li><DayMark mark="unsolved" />{t('puzzles.calendar.open')}</li>
  </ul>
</Dialog>

<style>
  .month,
  ul,
  li {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--s2);
  }
  h3 {
    min-width: 15rem;
    font-size: var(--fs-name);
    text-align: center;
  }
  /* Vietnamese writes a month in small letters. */
  h3::first-letter {
    text-transform: uppercase;
  }
  /* As high as six weeks, so that the buttons stay under the pointer from month to month. */
  .weeks {
    flex: none;
    height: 19.5rem;
  }
  table {
    width: 100%;
    height: 100%;
    border-spacing: var(--s1);
    border-collapse: separate;
    table-layout: fixed;
  }
  th {
    height: 1.25rem;
  }
  td {
    position: relative;
  }
  ul {
    gap: var(--s5);
  }
</style>
