<script lang="ts">
  import hourglass from 'game-icon:hourglass';
  import crown from 'game-icon:laurel-crown';
  import scales from 'game-icon:scales';
  import { changeSize } from '../../../../core/games/arena/coach/change.ts';
  import { weighLuck, withTeam } from '../../../../core/games/arena/coach/luck.ts';
  import type { MatchSetup } from '../../../../core/battle/match.ts';
  import type { MatchRecord } from '../../../../core/games/arena/record.ts';
  import type { Side } from '../../../../core/shared/sides.ts';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { t } from '../../../ui/text.ts';
  import AlternativeCard from './AlternativeCard.svelte';
  import type { Analysis } from './analysis.svelte.ts';
  import { describeChange, describePrice } from './wording.ts';

  interface Props {
    record: MatchRecord;
    analysis: Analysis;
    side: Side;
    onplay: (setup: MatchSetup) => void;
  }

  const { record, analysis, side, onplay }: Props = $props();
  const { setup, draft } = $derived(record);
  const own = $derived(setup.teams[side]);
  const found = $derived(analysis.hindsight?.[side]);
  const change = $derived(found?.change.alternative);
  const answer = $derived(found?.answer.alternative);
  const answered = $derived(answer !== undefined && changeSize(own, answer.team) === 0);
  const flawless = $derived(weighLuck(setup, side).score === 1);
  const waiting = $derived(
    analysis.stopped ? t('coach.search.stopped') : t('coach.search.running'),
  );

  const pool = $derived(
    `${draft ? 'draft' : 'secret'}${analysis.rosterMissing ? '-fought' : ''}` as const,
  );
  const changeText = $derived.by(() => {
    if (change) return describeChange(own, change.team);
    const price = found?.change.price;
    if (price) return describePrice(price, setup.environment);
    return t(`coach.change.none.${pool}`);
  });
  const answerText = $derived(answered ? t('coach.answer.played') : t(`coach.answer.from.${pool}`));
  const cards = $derived([
    { kind: 'change', key: 'p', text: changeText, search: found?.change },
    { kind: 'answer', key: 'b', text: answerText, search: found?.answer },
  ] as const);
</script>

{#if flawless}
  <section aria-label={t('coach.flawless')}>
    <EmptyState figure={crown} title={t('coach.flawless')} text={t('coach.flawless.text')} />
  </section>
{:else}
  <div>
    {#each cards as { kind, key, text, search } (kind)}
      <AlternativeCard
        title={t(`coach.${kind}`)}
        action={t(`coach.${kind}.play`)}
        {key}
        text={search ? text : waiting}
        doubt={search?.exact === false ? t('coach.search.doubt') : undefined}
        alternative={search?.alternative}
        figure={search ? scales : hourglass}
        from={own}
        environment={setup.environment}
        onplay={(team) => onplay(withTeam(setup, side, team))}
      />
    {/each}
  </div>
{/if}

<style>
  section {
    display: grid;
    min-height: 0;
    border: var(--faint-line);
    border-radius: var(--r-card);
    background: #0e080780;
  }
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: var(--s3);
  }
</style>
