<script lang="ts">
  import { untrack } from 'svelte';
  import { playMatch } from '../../../../core/battle/match.ts';
  import { LADDER } from '../../../../core/games/arena/puzzles/ladder.ts';
  import ShareButton from '../../../sharing/ShareButton.svelte';
  import { session } from '../../../shell/session.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import StatLegend from '../../../ui/hero/StatLegend.svelte';
  import Screen from '../../../ui/Screen.svelte';
  import MatchPlayer from '../../../battle/MatchPlayer.svelte';
  import { t } from '../../../ui/text.ts';
  import { shortName } from '../names.ts';
  import { dailyOffers } from '../sharing/offers.ts';
  import Board from './Board.svelte';
  import { pageOf, type Page, type PuzzleBook } from './book.svelte.ts';
  import Reward from './Reward.svelte';
  import { Solving } from './solving.svelte.ts';
  import Stars from './Stars.svelte';
  import Verdict from './Verdict.svelte';
  import { describeDay, describeRank, describeRule } from './words.ts';

  interface Props {
    /** A puzzle that came as a code is in none. */
    book: PuzzleBook | undefined;
    page: Page;
    /** With no page, opens the ladder. */
    onopen: (page: Page | undefined) => void;
    onback: () => void;
    backLabel: string;
  }

  const { book, page, onopen, ...back }: Props = $props();
  const solving = untrack(() => new Solving(book, page));
  const { puzzle, rung, day, author } = $derived(page);

  const place = $derived(
    rung
      ? t('puzzles.place', { number: LADDER.indexOf(rung) + 1, total: LADDER.length })
      : day
        ? describeDay(day)
        : t('sharing.watched'),
  );
  const title = $derived.by(() => {
    if (author !== undefined) return t('sharing.puzzle.title', { author: shortName(author) });
    return rung ? t(`puzzles.lesson.${rung.topic}`) : t('puzzles.daily');
  });
  const next = $derived(rung && book?.nextRung(rung));
  const attempt = $derived(solving.shown);
  let watching = $state(false);

  function closeVerdict(): void {
    solving.shown = undefined;
  }
</script>

{#if attempt && watching}
  <MatchPlayer
    players={{ a: session.player, b: t('arena.enemy') }}
    match={playMatch({
      teams: { a: attempt.team, b: puzzle.enemy },
      environment: solving.environment,
      limit: puzzle.limit,
    })}
    npcSide="b"
    onclose={() => (watching = false)}
    closeLabel={t('puzzles.puzzle')}
  />
{:else}
  <Screen {title} subtitle="{place} · {describeRank(puzzle)}" {...back}>
    {#snippet legend()}<StatLegend />{/snippet}
    {#snippet aside()}
      {#if book}<Stars count={book.starsOf(page.id)} size="1.5rem" />{/if}{/snippet}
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
        {#if attempt.solved && book}
          <Reward {book} {page} {attempt} />
        {:else if attempt.solved && author !== undefined}
          <p class="gold">{t('sharing.puzzle.solved', { author })}</p>
        {:else}
          <p class="soft">
            {t('puzzles.miss.advice')}
          </p>
        {/if}
      {/snippet}
      {#if attempt.solved}
        {#if book && day}<ShareButton round offers={() => dailyOffers(book, day)} />{/if}
        <Button variant="primary" autofocus onclick={() => onopen(next && pageOf(next))}>
          {next ? t('puzzles.next') : t(book ? 'puzzles.all' : 'common.home')}
        </Button>
      {:else}
        <Button variant="primary" autofocus onclick={closeVerdict}>{t('puzzles.try-again')}</Button>
      {/if}
    </Verdict>
  {/if}
{/if}
