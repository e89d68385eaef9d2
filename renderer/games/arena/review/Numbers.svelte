<script lang="ts">
  import { decidingPair } from '../../../../core/games/arena/coach/deciding-pair.ts';
  import { GRADES } from '../../../../core/games/arena/coach/grades.ts';
  import { gradeOrder } from '../../../../core/games/arena/coach/grading.ts';
  import { weighLuck } from '../../../../core/games/arena/coach/luck.ts';
  import { teamScore } from '../../../../core/games/arena/analysis/odds.ts';
  import type { Match } from '../../../../core/battle/match.ts';
  import type { MatchRecord } from '../../../../core/games/arena/record.ts';
  import type { Side } from '../../../../core/shared/sides.ts';
  import { explainEnd, pairReport } from '../../../battle/narration.ts';
  import GradeBands from '../../../review/GradeBands.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { formatShare, formatSigned } from '../../../ui/format.ts';
  import Heading from '../../../ui/Heading.svelte';
  import { t } from '../../../ui/text.ts';
  import { playerNames } from '../names.ts';
  import type { Analysis } from './analysis.svelte.ts';
  import NumberTable from './NumberTable.svelte';
  import { explainLoss, namesOf, tally } from './wording.ts';

  /** Every score and exact time behind the review's words. */
  interface Props {
    record: MatchRecord;
    match: Match;
    analysis: Analysis;
    side: Side;
    onclose: () => void;
  }

  const { record, match, analysis, side, onclose }: Props = $props();
  const MOST_TEAMS = 5;
  const { setup, draft } = $derived(record);
  const own = $derived(setup.teams[side]);
  const pick = $derived(analysis.picks?.[side]);
  const luck = $derived(weighLuck(setup, side));
  const found = $derived(analysis.hindsight?.[side]);

  const stepRows = $derived(
    [
      ...(analysis.steps ?? []).filter((step) => step.side === side),
      { ...gradeOrder(setup, side), action: 'order' as const, name: namesOf(own) },
    ].map(({ action, name, score, bestScore }) => ({
      name: t(`coach.numbers.step.${action}`, { choice: name }),
      cells: [score, bestScore].map(formatSigned),
    })),
  );
  const mixRows = $derived(
    (pick?.enemies ?? []).slice(0, MOST_TEAMS).map(({ team, weight }) => ({
      name: namesOf(team),
      cells: [formatShare(weight), formatSigned(teamScore(own, team, setup.limit))],
    })),
  );
  const teamRows = $derived(
    [
      { name: t('coach.pick'), tried: luck },
      { name: t('coach.change'), tried: found?.change.alternative },
      { name: t('coach.answer'), tried: found?.answer.alternative },
    ].flatMap(({ name, tried }) => (tried ? { name, cells: [formatSigned(tried.score)] } : [])),
  );
</script>

<Dialog title={t('coach.numbers')} description={t('coach.score.meaning')} width="60rem" {onclose}>
  <div class="halves">
    <section>
      <Heading text={t('coach.grade.remark')} level={3} />
      {#if draft}
        <NumberTable
          columns={[t('coach.numbers.step'), t('coach.score'), t('coach.numbers.best')]}
          rows={stepRows}
        />
      {:else if pick}
        <p>{explainLoss(pick)} {t(pick.exact ? 'coach.mix.exact' : 'coach.mix.approximate')}</p>
        <NumberTable
          columns={[t('coach.numbers.mix'), t('coach.numbers.share'), t('coach.numbers.against')]}
          rows={mixRows}
        />
        {#if pick.enemies.length > MOST_TEAMS}
          <p class="soft">{t('coach.numbers.more', { count: pick.enemies.length - MOST_TEAMS })}</p>
        {/if}
      {/if}
      <GradeBands bands={GRADES} measure="score" grade={pick?.grade} />
    </section>
    <section>
      <Heading text={t('coach.hindsight')} level={3} />
      <p>
        {t('coach.numbers.luck', {
          tally: tally(luck),
          score: formatSigned(luck.score),
          element: t(`common.element.${setup.environment}`),
          luck: formatSigned(luck.luck),
          result: formatSigned(luck.result),
        })}
      </p>
      <NumberTable columns={[t('coach.team'), t('coach.score')]} rows={teamRows} />
      <p>{pairReport(playerNames(record.players), match, decidingPair(match).pair)}</p>
      <p>{explainEnd(match)}</p>
    </section>
  </div>
</Dialog>

<style>
  .halves {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 3fr);
    gap: var(--s5);
  }
  section {
    display: flex;
    flex-direction: column;
    gap: var(--s2);
  }
</style>
