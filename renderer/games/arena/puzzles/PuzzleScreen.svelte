<script lang="ts">
  import { untrack } from 'svelte';
  import { playMatch } from '../../../../core/battle/match.ts';
  import { difficultyOf } from '../../../../core/games/arena/puzzles/endless.ts';
  import { LADDER } from '../../../../core/games/arena/puzzles/ladder.ts';
  import { isOver } from '../../../../core/games/arena/puzzles/progress.ts';
  import ShareButton from '../../../sharing/ShareButton.svelte';
  import { session } from '../../../shell/session.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import StatLegend from '../../../ui/hero/StatLegend.svelte';
  import KeyedButton from '../../../ui/KeyedButton.svelte';
  import Screen from '../../../ui/Screen.svelte';
  import MatchPlayer from '../../../battle/MatchPlayer.svelte';
  import { t } from '../../../ui/text.ts';
  import { shortName } from '../names.ts';
  import { dailyOffers } from '../sharing/offers.ts';
  import Board from './Board.svelte';
  import type { Page, PuzzleBook } from './book.svelte.ts';
  import Celebration from './Celebration.svelte';
  import { nextStepAfter, type Destination } from './destination.ts';
  import GiveUpButton from './GiveUpButton.svelte';
  import RatingButton from './RatingButton.svelte';
  import { Solving } from './solving.svelte.ts';
  import Stars from './Stars.svelte';
  import Verdict from './Verdict.svelte';
  import { describeDay, describeRank, describeRule, describeStakes } from './words.ts';

  interface Props {
    /** A puzzle that came as a code is in none, and leads nowhere but back. */
    book: PuzzleBook | undefined;
    page: Page;
    onopen?: (destination: Destination) => void;
    onback: () => void;
    backLabel: string;
  }

  const { book, page, onopen, onback, backLabel }: Props = $props();
  const solving = untrack(() => new Solving(book, page));
  const { puzzle, rung, day, author } = $derived(page);
  const step = $derived(book?.stepOf(page.id));

  const place = $derived.by(() => {
    if (rung) return t('puzzles.place', { number: LADDER.indexOf(rung) + 1, total: LADDER.length });
    if (step) return t('puzzles.endless.place', { difficulty: difficultyOf(step.tier) });
    return day ? describeDay(day) : t('sharing.watched');
  });
  const title = $derived.by(() => {
    if (author !== undefined) return t('sharing.puzzle.title', { author: shortName(author) });
    if (rung) return t(`puzzles.lesson.${rung.topic}`);
    return t(step ? 'puzzles.endless.one' : 'puzzles.daily');
  });
  const next = $derived(book && nextStepAfter(page, book));
  const attempt = $derived(solving.shown);
  const insight = $derived(
    attempt && rung?.rule ? describeRule(puzzle, attempt.team, rung.rule) : '',
  );
  let watching = $state(false);

  function closeVerdict(): void {
    solving.shown = undefined;
  }

  function goOn(): void {
    if (next) onopen?.(next.destination);
    else onback();
  }
</script>

{#snippet legend()}<StatLegend />{/snippet}

{#snippet wayOn()}
  {#if book && day}<ShareButton round offers={() => dailyOffers(book, day)} />{/if}
  <Button variant="primary" autofocus onclick={goOn}>{next?.label ?? backLabel}</Button>
{/snippet}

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
  <Screen
    {title}
    subtitle="{place} · {describeRank(puzzle)}"
    {onback}
    {backLabel}
    {...step ? {} : { legend }}
  >
    {#snippet aside()}
      {#if book && step}
        <RatingButton {book} {step} />
        {#if isOver(step.record)}
          <KeyedButton key="n" size="small" label={t('puzzles.next')} onclick={goOn} />
        {:else}
          <GiveUpButton {step} ongiveup={() => void solving.giveUp()} />
        {/if}
      {:else if book}
        <Stars count={book.starsOf(page.id)} size="1.5rem" />
      {/if}
    {/snippet}
    <Board {page} {solving} stakes={step && describeStakes(step)} />
  </Screen>
  {#if attempt && solving.celebrating}
    <Celebration
      {book}
      {page}
      {attempt}
      {insight}
      onexplain={() => (solving.celebrating = false)}
      onclose={closeVerdict}
    >
      {@render wayOn()}
    </Celebration>
  {:else if attempt}
    <Verdict
      matches={attempt.matches}
      bind:environment={solving.environment}
      {insight}
      given={solving.gaveUp}
      onwatch={() => (watching = true)}
      onclose={closeVerdict}
    >
      {#snippet note()}
        {#if book && step}
          <RatingButton {book} {step} />
        {:else if !attempt.solved}
          <p class="soft">{t('puzzles.miss.advice')}</p>
        {/if}
      {/snippet}
      {#if attempt.solved}
        {@render wayOn()}
      {:else}
        <Button variant="primary" autofocus onclick={closeVerdict}>{t('puzzles.try-again')}</Button>
      {/if}
    </Verdict>
  {/if}
{/if}
