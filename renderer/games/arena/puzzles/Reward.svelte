<script lang="ts">
  import { formatCount } from '../../../../core/shared/numbers.ts';
  import type { Page, PuzzleBook } from './book.svelte.ts';
  import Stars from './Stars.svelte';

  interface Props {
    book: PuzzleBook;
    page: Page;
  }

  const { book, page }: Props = $props();
  const { misses, hints } = $derived(book.recordOf(page.id) ?? { misses: 0, hints: 0 });
  const cost = $derived(
    misses + hints === 0
      ? 'First try, with no hint'
      : `After ${formatCount(misses, 'miss', 'misses')} and ${formatCount(hints, 'hint')}`,
  );
</script>

<Stars count={book.starsOf(page.id)} size="2.5rem" awarded />
<p>
  {#if !page.rung}
    <b class="gold">{book.standing.streak}-day streak</b>
  {:else if !book.nextRung()}
    <b class="gold">You have climbed the whole ladder</b>
  {/if}
  <span class="soft">{cost}</span>
</p>

<style>
  p {
    display: grid;
  }
</style>
