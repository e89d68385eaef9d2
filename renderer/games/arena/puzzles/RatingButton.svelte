<script lang="ts">
  import { ratingAfter, type RatingStep } from '../../../../core/games/arena/puzzles/rating.ts';
  import Button from '../../../ui/Button.svelte';
  import { formatSigned } from '../../../ui/format.ts';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import { t } from '../../../ui/text.ts';
  import type { PuzzleBook } from './book.svelte.ts';
  import RatingDialog from './RatingDialog.svelte';

  /** The puzzle rating, which opens its explanation. */
  interface Props {
    book: PuzzleBook;
    /** The puzzle on the screen, whose change is shown beside it. */
    step?: RatingStep;
    /** Stands in place of the figures, where they are shown already. */
    text?: string;
  }

  const { book, step, text }: Props = $props();
  const rating = $derived(ratingAfter(book.steps));
  const change = $derived(step ? step.after - step.before : 0);
  let explaining = $state(false);

  useKeys(() => [{ keys: ['r'], label: t('puzzles.rating.key'), run: explain }]);

  function explain(): void {
    explaining = true;
  }
</script>

<Button size="small" hint="r" aria-haspopup="dialog" onclick={explain}>
  {text ?? t('puzzles.rating.short', { rating })}
  {#if !text && change !== 0}
    <span class={change > 0 ? 'good' : 'bad'}>{formatSigned(change)}</span>
  {/if}
</Button>
{#if explaining}
  <RatingDialog steps={book.steps} first={step} onclose={() => (explaining = false)} />
{/if}
