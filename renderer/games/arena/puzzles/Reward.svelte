<script lang="ts">
  import { t } from '../../../ui/text.ts';
  import type { Page, PuzzleBook } from './book.svelte.ts';
  import type { Attempt } from './solving.svelte.ts';
  import Stars from './Stars.svelte';

  interface Props {
    book: PuzzleBook;
    page: Page;
    attempt: Attempt;
  }

  const { book, page, attempt }: Props = $props();
  const { slips, replay } = $derived(attempt);
  const cost = $derived(
    slips.misses + slips.hints === 0
      ? t('puzzles.reward.flawless')
      : t('puzzles.reward.slips', slips),
  );
</script>

<Stars count={book.starsOf(page.id)} size="2.5rem" awarded={!replay} />
<p>
  {#if replay}
    <b class="gold">{t('puzzles.reward.replay')}</b>
  {:else if !page.rung}
    <b class="gold">{t('puzzles.daily.streak', { streak: book.standing.streak })}</b>
  {:else if !book.nextRung()}
    <b class="gold">{t('puzzles.reward.ladder')}</b>
  {/if}
  <span class="soft">{cost}</span>
</p>

<style>
  p {
    display: grid;
  }
</style>
