<script lang="ts">
  import { untrack } from 'svelte';
  import { LADDER } from '../../../../core/games/arena/puzzles/ladder.ts';
  import { session } from '../../../shell/session.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import StatLegend from '../../../ui/hero/StatLegend.svelte';
  import Screen from '../../../ui/Screen.svelte';
  import MatchPlayer from '../../../battle/MatchPlayer.svelte';
  import Board from './Board.svelte';
  import { pageOf, type Page, type PuzzleBook } from './book.svelte.ts';
  import { LESSONS } from './lessons.ts';
  import Reward from './Reward.svelte';
  import { Solving } from './solving.svelte.ts';
  import Stars from './Stars.svelte';
  import Verdict from './Verdict.svelte';
  import { describeDay, describeRank, describeRule } from './words.ts';

  interface Props {
    book: PuzzleBook;
    page: Page;
    /** With no page, opens the ladder. */
    onopen: (page: Page | undefined) => void;
    onback: () => void;
    backLabel: string;
  }

  const { book, page, onopen, ...back }: Props = $props();
  const solving = untrack(() => new Solving(book, page));
  const { puzzle, rung, day } = $derived(page);
  const lesson = $derived(rung && LESSONS[rung.topic]);
  const place = $derived(
    rung ? `Puzzle ${LADDER.indexOf(rung) + 1} of ${LADDER.length}` : day && describeDay(day),
  );
  const next = $derived(rung && book.nextRung(rung));
  const attempt = $derived(solving.shown);
  let watching = $state(false);

  function closeVerdict(): void {
    solving.shown = undefined;
  }
</script>

{#if attempt && watching}
  <MatchPlayer
    players={{ a: session.player, b: 'The enemy' }}
    setup={{
      teams: { a: attempt.team, b: puzzle.enemy },
      environment: solving.environment,
      limit: puzzle.limit,
    }}
    npcSide="b"
    onclose={() => (watching = false)}
    closeLabel="Puzzle"
  />
{:else}
  <Screen
    title={lesson?.title ?? 'Daily puzzle'}
    subtitle="{place} · {describeRank(puzzle)}"
    {...back}
  >
    {#snippet aside()}<div class="legend"><StatLegend /></div>
      <Stars count={book.starsOf(page.id)} size="1.5rem" />{/snippet}
    <Board {page} {solving} />
  </Screen>
  {#if attempt}
    <Verdict
      matches={attempt.matches}
      bind:environment={solving.environment}
      insight={rung?.rule ? describeRule(puzzle, attempt.team, rung.rule) : ''}
      onwatch={() => (watching = true)}
      onclose={closeVerdict}
    >
      {#snippet reward()}
        {#if attempt.solved}
          <Reward {book} {page} />
        {:else}
          <p class="soft">
            In each pair, the hero that needs fewer ticks wins, if the clock allows.
          </p>
        {/if}
      {/snippet}
      {#if attempt.solved}
        <Button variant="primary" autofocus onclick={() => onopen(next && pageOf(next))}>
          {next ? 'Next puzzle' : 'All puzzles'}
        </Button>
      {:else}
        <Button variant="primary" autofocus onclick={closeVerdict}>Try again</Button>
      {/if}
    </Verdict>
  {/if}
{/if}

<style>
  @container app (max-width: 78rem) {
    .legend {
      display: none;
    }
  }
</style>
