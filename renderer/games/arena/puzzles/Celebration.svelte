<script lang="ts">
  import type { Snippet } from 'svelte';
  import { slipsOf } from '../../../../core/games/arena/puzzles/progress.ts';
  import Earned from '../../../achievements/Earned.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import HeroPortrait from '../../../ui/hero/HeroPortrait.svelte';
  import KeyedButton from '../../../ui/KeyedButton.svelte';
  import { t } from '../../../ui/text.ts';
  import type { Page, PuzzleBook } from './book.svelte.ts';
  import Changes from './Changes.svelte';
  import type { Attempt } from './solving.svelte.ts';
  import Sparks from './Sparks.svelte';
  import Stars from './Stars.svelte';

  /** A solved puzzle's moment: its stars, what it changed, and the way on. */
  interface Props {
    book: PuzzleBook | undefined;
    page: Page;
    attempt: Attempt;
    /** What the chapter's rule had to do with it. */
    insight: string;
    onexplain: () => void;
    onclose: () => void;
    /** The way on. */
    children: Snippet;
  }

  const { book, page, attempt, insight, onexplain, onclose, children }: Props = $props();
  const { team, slips, replay } = $derived(attempt);
  const cost = $derived(
    slipsOf(slips) === 0 ? t('puzzles.reward.flawless') : t('puzzles.reward.slips', slips),
  );
  const description = $derived(
    page.author === undefined
      ? `${t('puzzles.reward.text')} ${insight}`
      : t('sharing.puzzle.solved', { author: page.author }),
  );
</script>

<Dialog title={t('puzzles.verdict.solved')} {description} width="48rem" {onclose}>
  <div class="stage rays">
    <Sparks />
    <div class="prize">
      {#if book}<Stars count={book.starsOf(page.id)} size="4.5rem" awarded={!replay} />{/if}
      <p class="display">{cost}</p>
    </div>
    <ol aria-label={t('puzzles.reward.team')}>
      {#each team as hero (hero)}
        <li>
          <HeroPortrait {hero} size="4.5rem" />
          <b class="two-lines" title={hero.name}>{hero.name}</b>
        </li>
      {/each}
    </ol>
  </div>
  {#if replay}
    <p class="gold">{t('puzzles.reward.replay')}</p>
  {:else if book}
    <Changes {book} {page} />
    <Earned occasion={page.id} />
  {/if}
  {#snippet actions()}
    <KeyedButton key="v" label={t('puzzles.reward.why')} onclick={onexplain} />
    {@render children()}
  {/snippet}
</Dialog>

<style>
  .stage {
    --tone-deep: var(--cinnabar-lo);
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-evenly;
    gap: var(--s4);
    padding: var(--s4);
    overflow: clip;
    border: 1px solid var(--gold);
    border-radius: var(--r-card);
    text-align: center;
    text-shadow: var(--shadow-text);
  }
  .prize,
  li {
    position: relative;
    display: grid;
    align-content: start;
    justify-items: center;
    gap: var(--s1);
  }
  .display {
    font-size: var(--fs-name);
  }
  ol {
    display: grid;
    grid-auto-columns: 6rem;
    grid-auto-flow: column;
    line-height: 1.2;
  }
</style>
