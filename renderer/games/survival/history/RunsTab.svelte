<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { isWinter } from '../../../../core/games/survival/replay.ts';
  import type { CommonShape } from '../../../../core/games/survival/run.ts';
  import type { RunGame } from '../../../../core/runs/game.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import RunHistory from '../../../runs/RunHistory.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { t } from '../../../ui/text.ts';
  import { Adviser } from '../adviser/adviser.ts';
  import Review from '../winter/Review.svelte';
  import PersonalBests from './PersonalBests.svelte';
  import RunDetail from './RunDetail.svelte';
  import RunReplay from './RunReplay.svelte';
  import RunRow from './RunRow.svelte';

  interface Props {
    game: RunGame<CommonShape>;
    categories: ComponentProps<typeof PersonalBests>['categories'];
    emptyText: string;
  }

  /** The part of a run that opens its Review, in place of its replay. */
  const REVIEW = 1;

  const { game, categories, emptyText }: Props = $props();
  const adviser = new Adviser();
</script>

<RunHistory
  {game}
  label={t('survival.history.runs')}
  tally={(count) => t('survival.history.count', { count })}
>
  {#snippet bests(runs, select)}<PersonalBests
      {game}
      {categories}
      {runs}
      onshow={select}
    />{/snippet}
  {#snippet row({ run })}<RunRow {run} />{/snippet}
  {#snippet detail({ run }, open)}
    <RunDetail
      {run}
      yardstick={adviser.yardstick(run)}
      onreplay={() => open()}
      onreview={() => open(REVIEW)}
    />
  {/snippet}
  {#snippet replay({ run }, close, part)}
    {#if part === REVIEW && isWinter(run)}
      <Review {run} {adviser} onback={close} />
    {:else}
      <RunReplay {run} onback={close} />
    {/if}
  {/snippet}
  {#snippet empty()}
    <EmptyState
      figure={itemAt(categories, 0).icon}
      title={t('survival.history.empty')}
      text={emptyText}
    />
  {/snippet}
</RunHistory>
