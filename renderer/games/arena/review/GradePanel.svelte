<script lang="ts">
  import owl from 'game-icon:owl';
  import type { MatchRecord } from '../../../../core/games/arena/record.ts';
  import type { Side } from '../../../../core/shared/sides.ts';
  import { announce } from '../../../ui/announce.ts';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import Sentence from '../../../ui/Sentence.svelte';
  import { t } from '../../../ui/text.ts';
  import { playerName } from '../names.ts';
  import type { Analysis } from './analysis.svelte.ts';
  import DraftGrades from './DraftGrades.svelte';
  import Half from '../../../review/Half.svelte';
  import PickGrade from './PickGrade.svelte';

  interface Props {
    record: MatchRecord;
    analysis: Analysis;
    side: Side;
  }

  const { record, analysis, side }: Props = $props();
  const { setup, draft } = $derived(record);
  const player = $derived(playerName(record.players[side]));
  const { heroes, steps, rosterMissing } = $derived(analysis);
  const pick = $derived(analysis.picks?.[side]);

  $effect(() => {
    if (pick) announce(t('coach.grade.spoken', { player, grade: t(`review.grade.${pick.grade}`) }));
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
</Half>

<style>
  .empty {
    display: grid;
    flex: 1;
  }
</style>
