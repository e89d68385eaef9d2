<script lang="ts">
  import hourglass from 'game-icon:hourglass';
  import crown from 'game-icon:laurel-crown';
  import scales from 'game-icon:scales';
  import { changeSize } from '../../../../core/games/arena/coach/change.ts';
  import { weighLuck, withTeam } from '../../../../core/games/arena/coach/luck.ts';
  import type { Team } from '../../../../core/battle/hero.ts';
  import type { MatchSetup } from '../../../../core/battle/match.ts';
  import type { MatchRecord } from '../../../../core/games/arena/record.ts';
  import type { Side } from '../../../../core/shared/sides.ts';
  import Figure from '../../../ui/Figure.svelte';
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
    if (flawless) return t('coach.change.flawless');
    const price = found?.change.price;
    if (price) return describePrice(price, setup.environment);
    return t(`coach.change.none.${pool}`);
  });
  const answerText = $derived(answered ? t('coach.answer.played') : t(`coach.answer.from.${pool}`));

  const shared = $derived({
    from: own,
    environment: setup.environment,
    onplay: (team: Team) => {
      onplay(withTeam(setup, side, team));
    },
  });

  function doubt(search: { readonly exact: boolean } | undefined): string | undefined {
    if (search?.exact !== false) return undefined;
    return t('coach.search.doubt');
  }
</script>

{#snippet emblem()}
  <Figure path={found ? (flawless ? crown : scales) : hourglass} size="4rem" spent={!found} />
{/snippet}

<div>
  <AlternativeCard
    title={t('coach.change')}
    action={t('coach.change.play')}
    key="p"
    text={found ? changeText : waiting}
    doubt={doubt(found?.change)}
    alternative={change}
    children={emblem}
    {...shared}
  />
  <AlternativeCard
    title={t('coach.answer')}
    action={t('coach.answer.play')}
    key="b"
    text={found ? answerText : waiting}
    doubt={doubt(found?.answer)}
    alternative={answer}
    children={emblem}
    {...shared}
  />
</div>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: var(--s3);
  }
</style>
