<script lang="ts">
  import star from 'game-icon:round-star';
  import { TOPICS } from '../../../../core/games/arena/puzzles/ladder.ts';
  import { MOST_STARS } from '../../../../core/games/arena/puzzles/progress.ts';
  import Heading from '../../../ui/Heading.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Screen from '../../../ui/Screen.svelte';
  import { t } from '../../../ui/text.ts';
  import { type PuzzleBook } from './book.svelte.ts';
  import ChapterCard from './ChapterCard.svelte';
  import DailyBanner from './DailyBanner.svelte';
  import EndlessBanner from './EndlessBanner.svelte';
  import type { Destination } from './destination.ts';

  interface Props {
    book: PuzzleBook;
    onopen: (destination: Destination) => void;
    onback: () => void;
  }

  const { book, onopen, onback }: Props = $props();
  const { solved, total, stars } = $derived(book.climb());
</script>

<svelte:window onfocus={() => book.reload()} />

<Screen
  title={t('puzzles.title')}
  subtitle={t('puzzles.subtitle')}
  {onback}
  backLabel={t('arena.title')}
>
  <div class="page">
    <div class="banners">
      <DailyBanner {book} {onopen} />
      <EndlessBanner {book} onplay={() => onopen({ to: 'endless' })} />
    </div>
    <Heading text={t('puzzles.ladder')}>
      {#snippet aside()}
        {t('puzzles.ladder.solved', { solved, total })} ·
        <Icon path={star} color="var(--gold-hi)" size="1em" />
        {t('puzzles.stars', { count: stars, most: total * MOST_STARS })}
      {/snippet}
    </Heading>
    <ol aria-label={t('puzzles.chapters')}>
      {#each TOPICS as topic (topic)}
        <ChapterCard {topic} {book} onopen={(rung) => onopen({ to: 'rung', rung })} />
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
  .banners {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: var(--s4);
  }
  ol {
    display: grid;
    grid-template: repeat(2, minmax(0, 1fr)) / repeat(5, minmax(0, 1fr));
    gap: var(--s4);
  }
</style>
