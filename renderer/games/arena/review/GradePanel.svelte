<script lang="ts">
  import owl from 'game-icon:owl';
  import { GRADES } from '../../../../core/games/arena/coach/grades.ts';
  import type { MatchRecord } from '../../../../core/games/arena/record.ts';
  import type { Side } from '../../../../core/shared/sides.ts';
  import JobProgress from '../../../analysis/JobProgress.svelte';
  import { announce } from '../../../ui/announce.ts';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import Sentence from '../../../ui/Sentence.svelte';
  import { t } from '../../../ui/text.ts';
  import { playerName } from '../names.ts';
  import type { Analysis } from './analysis.svelte.ts';
  import Approximate from './Approximate.svelte';
  import DraftGrades from './DraftGrades.svelte';
  import GradeBands from '../../../review/GradeBands.svelte';
  import Half from '../../../review/Half.svelte';
  import PickGrade from './PickGrade.svelte';
  import { explainLoss } from './wording.ts';

  interface Props {
    record: MatchRecord;
    analysis: Analysis;
    side: Side;
  }

  const { record, analysis, side }: Props = $props();
  const { setup, draft } = $derived(record);
  const player = $derived(playerName(record.players[side]));
  const { heroes, steps, progress, rosterMissing } = $derived(analysis);
  const pick = $derived(analysis.picks?.[side]);

  $effect(() => {
    if (pick) {
      const grade = t(`review.grade.${pick.grade}`);
      announce(`${t('coach.grade.spoken', { player, grade })} ${explainLoss(pick)}`);
    }
    const own = steps
      ?.filter((step) => step.side === side)
      .map(({ grade }) => t(`review.grade.${grade}`));
    if (own) announce(t('coach.steps.spoken', { player, grades: own.join(', ') }));
  });
</script>

<Half
  title={draft ? t('coach.steps.title') : t('coach.grade.title')}
  remark={t('coach.grade.remark')}
>
  {#if draft}
    <p>
      {#if rosterMissing}
        <Sentence key="coach.steps.no-roster">
          {#snippet b(text)}<b class="gold">{text}</b>{/snippet}
        </Sentence>
      {:else}
        {t('coach.steps.text')}
        {#if steps?.some(({ exact }) => !exact)}
          <Approximate reason={t('coach.steps.doubt')} />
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
        title={rosterMissing ? t('coach.grade.none') : t('coach.grade.pending')}
        text={rosterMissing ? t('coach.grade.no-roster') : t('coach.grade.text')}
      />
    </div>
  {/if}
  <div class="foot">
    {#if progress !== undefined}
      <JobProgress
        label={t('coach.running')}
        fraction={progress}
        oncancel={() => analysis.cancel()}
      />
    {:else if analysis.stopped}
      <p class="stopped">
        <span class="soft">{t('coach.stopped')}</span>
        <Button size="small" autofocus onclick={() => analysis.resume()}>
          {t('coach.resume')}
        </Button>
      </p>
    {:else}
      <GradeBands bands={GRADES} measure="score" grade={pick?.grade} />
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
