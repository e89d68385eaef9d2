<script lang="ts">
  import rewind from 'game-icon:backward-time';
  import flame from 'game-icon:flame';
  import infinity from 'game-icon:infinity';
  import ladder from 'game-icon:ladder';
  import { rungsOf } from '../../../../core/games/arena/puzzles/ladder.ts';
  import type { Climb } from '../../../../core/games/arena/puzzles/summary.ts';
  import Figure from '../../../ui/Figure.svelte';
  import { formatSigned } from '../../../ui/format.ts';
  import ProgressBar from '../../../ui/ProgressBar.svelte';
  import { t } from '../../../ui/text.ts';
  import type { Page, PuzzleBook } from './book.svelte.ts';
  import { LESSONS } from './lessons.ts';
  import RatingButton from './RatingButton.svelte';
  import WeekRow from './WeekRow.svelte';

  /** What a first solution has changed: the ladder, the streak or the rating. */
  interface Props {
    book: PuzzleBook;
    page: Page;
  }

  const { book, page }: Props = $props();
  const { rung, day } = $derived(page);
  const step = $derived(book.stepOf(page.id));
  const { streak } = $derived(book.standing);
</script>

{#snippet progress(name: string, { solved, total }: Climb, whenDone: string)}
  {const tally = $derived(t('puzzles.ladder.solved', { solved, total }))}
  <div class="words">
    <h3>{name}</h3>
    <ProgressBar label={name} value={solved / total} valueText={tally} />
    <p class={solved === total ? 'gold' : 'soft'}>{solved === total ? whenDone : tally}</p>
  </div>
{/snippet}

<ul>
  {#if rung}
    {const { figure, tone } = $derived(LESSONS[rung.topic])}
    <li class="notched" data-element={tone}>
      <Figure path={figure} size="3rem" />
      {@render progress(
        t(`puzzles.lesson.${rung.topic}`),
        book.climb(rungsOf(rung.topic)),
        t('puzzles.reward.chapter'),
      )}
    </li>
    <li class="notched">
      <Figure path={ladder} size="3rem" />
      {@render progress(t('puzzles.ladder'), book.climb(), t('puzzles.reward.ladder'))}
    </li>
  {:else if step}
    {const change = $derived(step.after - step.before)}
    <li class="notched" data-element="Water">
      <Figure path={infinity} size="3rem" />
      <div class="words">
        <h3>{t('puzzles.rating.title', { rating: step.after })}</h3>
        <p class="soft">{t('puzzles.reward.rating', { before: step.before })}</p>
      </div>
      <b class={['change display', { good: change > 0, bad: change < 0 }]}>
        {formatSigned(change)}
      </b>
      <RatingButton {book} {step} text={t('puzzles.rating.why')} />
    </li>
  {:else if day && book.markOf(day) === 'late'}
    <li class="notched" data-element="Water">
      <Figure path={rewind} size="3rem" />
      <div class="words">
        <h3>{t('puzzles.daily.late')}</h3>
        <p class="soft">{t('puzzles.reward.late')}</p>
      </div>
    </li>
  {:else}
    <li class="notched" data-element="Fire">
      <Figure path={flame} size="3rem" />
      <div class="words">
        <h3>{t('puzzles.daily.streak', { streak })}</h3>
        <p class="soft">{t('puzzles.reward.streak')}</p>
      </div>
      <WeekRow {book} />
    </li>
  {/if}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--s3);
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--s4);
    padding: var(--s3) 1.25rem;
    animation: arrive var(--t-trail) var(--ease-out) var(--t-screen) backwards;
  }
  .words {
    display: grid;
    flex: 1;
    gap: 0.125rem;
  }
  h3 {
    font-size: var(--fs-name);
  }
  .change {
    font-size: var(--fs-big);
  }
  @keyframes arrive {
    from {
      translate: 0 0.375rem;
      opacity: 0;
    }
  }
</style>
