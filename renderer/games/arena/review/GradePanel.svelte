<script lang="ts">
  import owl from 'game-icon:owl';
  import type { MatchRecord } from '../../../../core/games/arena/record.ts';
  import type { Side } from '../../../../core/shared/sides.ts';
  import JobProgress from '../../../analysis/JobProgress.svelte';
  import { announce } from '../../../ui/announce.ts';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import type { Analysis } from './analysis.svelte.ts';
  import Approximate from './Approximate.svelte';
  import DraftGrades from './DraftGrades.svelte';
  import GradeBands from './GradeBands.svelte';
  import Half from './Half.svelte';
  import PickGrade from './PickGrade.svelte';
  import { explainLoss } from './wording.ts';

  interface Props {
    record: MatchRecord;
    analysis: Analysis;
    side: Side;
  }

  const { record, analysis, side }: Props = $props();
  const { players, setup, draft } = $derived(record);
  const { heroes, steps, progress, rosterMissing } = $derived(analysis);
  const pick = $derived(analysis.picks?.[side]);
  const NO_ROSTER = 'The roster of this match is not on this PC';

  $effect(() => {
    if (pick) announce(`${players[side]}’s pick: ${pick.grade}. ${explainLoss(pick)}`);
    const own = steps?.filter((step) => step.side === side).map(({ grade }) => grade);
    if (own) announce(`${players[side]}’s steps: ${own.join(', ')}.`);
  });
</script>

<Half title={draft ? 'The grades' : 'The grade'} remark="By what could be known">
  {#if draft}
    <p>
      {#if rosterMissing}
        <b class="gold">{NO_ROSTER},</b> so only the secret order can be graded.
      {:else}
        Each step against best play; the secret order against the best mix of orders.
        {#if steps?.some(({ exact }) => !exact)}
          <Approximate reason="For the steps marked ≈, the search kept to the strongest heroes." />
        {/if}
      {/if}
    </p>
    <DraftGrades {record} {draft} {side} {heroes} {steps} />
  {:else if pick}
    <PickGrade team={setup.teams[side]} graded={pick} />
  {:else}
    <div class="empty">
      <EmptyState
        figure={owl}
        title={rosterMissing ? 'No grade' : 'Not graded yet'}
        text={rosterMissing
          ? `${NO_ROSTER}, so the pick cannot be graded. Hindsight keeps to the heroes that fought.`
          : 'A secret pick is graded against the unbeatable mix of the roster that was on offer.'}
      />
    </div>
  {/if}
  <div class="foot">
    {#if progress !== undefined}
      <JobProgress label="Reviewing" fraction={progress} oncancel={() => analysis.cancel()} />
    {:else if analysis.stopped}
      <p class="stopped">
        <span class="soft">The review was stopped.</span>
        <Button size="small" autofocus onclick={() => analysis.resume()}>Resume</Button>
      </p>
    {:else}
      <GradeBands grade={pick?.grade} />
    {/if}
  </div>
</Half>

<style>
  .empty {
    display: grid;
    flex: 1;
  }
  .foot {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    min-height: 4.125rem;
  }
  .stopped {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
