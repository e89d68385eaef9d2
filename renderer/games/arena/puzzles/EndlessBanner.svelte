<script lang="ts">
  import infinity from 'game-icon:infinity';
  import { openStep } from '../../../../core/games/arena/puzzles/rating.ts';
  import Figure from '../../../ui/Figure.svelte';
  import KeyedButton from '../../../ui/KeyedButton.svelte';
  import { t } from '../../../ui/text.ts';
  import Banner from './Banner.svelte';
  import type { PuzzleBook } from './book.svelte.ts';
  import RatingButton from './RatingButton.svelte';

  interface Props {
    book: PuzzleBook;
    onplay: () => void;
  }

  const { book, onplay }: Props = $props();
</script>

<Banner title={t('puzzles.endless')}>
  <Figure path={infinity} size="2.5rem" color="var(--water)" />
  <p class="soft">{t('puzzles.endless.pitch')}</p>
  {#snippet actions()}
    <KeyedButton
      key="e"
      size="small"
      label={t(openStep(book.steps) ? 'common.continue' : 'puzzles.endless.play')}
      onclick={onplay}
    />
    <RatingButton {book} />
  {/snippet}
</Banner>
