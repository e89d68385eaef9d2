<script lang="ts">
  import star from 'game-icon:round-star';
  import { LADDER, TOPICS } from '../../../../core/games/arena/puzzles/ladder.ts';
  import { MOST_STARS } from '../../../../core/games/arena/puzzles/progress.ts';
  import { sum } from '../../../../core/shared/lists.ts';
  import Heading from '../../../ui/Heading.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Screen from '../../../ui/Screen.svelte';
  import { t } from '../../../ui/text.ts';
  import { pageOf, type Page, type PuzzleBook } from './book.svelte.ts';
  import ChapterCard from './ChapterCard.svelte';
  import DailyBanner from './DailyBanner.svelte';

  interface Props {
    book: PuzzleBook;
    onopen: (page: Page) => void;
    onback: () => void;
  }

  const { book, onopen, onback }: Props = $props();
  const stars = $derived(LADDER.map(({ id }) => book.starsOf(id)));
</script>

<svelte:window onfocus={() => book.reload()} />

<Screen
  title={t('puzzles.title')}
  subtitle={t('puzzles.subtitle')}
  {onback}
  backLabel={t('arena.title')}
>
  <div class="page">
    <DailyBanner {book} onplay={() => onopen(book.daily)} />
    <Heading text={t('puzzles.ladder')}>
      {#snippet aside()}
        {t('puzzles.ladder.solved', { solved: stars.filter(Boolean).length, total: LADDER.length })} ·
        <Icon path={star} color="var(--gold-hi)" size="1em" />
        {t('puzzles.stars', { count: sum(stars), most: LADDER.length * MOST_STARS })}
      {/snippet}
    </Heading>
    <ol aria-label={t('puzzles.chapters')}>
      {#each TOPICS as topic (topic)}
        <ChapterCard {topic} {book} onopen={(rung) => onopen(pageOf(rung))} />
      {/each}
    </ol>
  </div>
</Screen>

<style>
  .page {
    display: grid;
    grid-template: auto auto minmax(0, 34rem) / minmax(0, 1fr);
    align-content: center;
    gap: var(--s3);
    width: min(100%, 76rem);
    margin-inline: auto;
  }
  ol {
    display: grid;
    grid-template: repeat(2, minmax(0, 1fr)) / repeat(5, minmax(0, 1fr));
    gap: var(--s4);
  }
</style>
