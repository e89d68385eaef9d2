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
  const waiting = $derived(analysis.stopped ? 'The search was stopped.' : 'Searching…');

  const pool = $derived.by(() => {
    if (analysis.rosterMissing) return draft ? 'the drafted three' : 'the heroes that fought';
    return draft ? 'the drafted three and the heroes left over' : 'the heroes on offer';
  });
  const changeText = $derived.by(() => {
    if (change) return describeChange(own, change.team);
    if (flawless) return 'Nothing to change: this team wins in every environment.';
    const price = found?.change.price;
    if (price) return describePrice(price, setup.environment);
    return `No team from ${pool} would have done better.`;
  });
  const answerText = $derived(
    answered ? 'The team that was played: none scores more.' : `The highest score from ${pool}.`,
  );

  const shared = $derived({
    from: own,
    environment: setup.environment,
    onplay: (team: Team) => {
      onplay(withTeam(setup, side, team));
    },
  });

  function doubt(search: { readonly exact: boolean } | undefined): string | undefined {
    if (search?.exact !== false) return undefined;
    return 'The roster is too large to try every team, so the search kept to its strongest heroes.';
  }
</script>

{#snippet emblem()}
  <Figure path={found ? (flawless ? crown : scales) : hourglass} size="4rem" spent={!found} />
{/snippet}

<div>
  <AlternativeCard
    title="Smallest change"
    key="p"
    text={found ? changeText : waiting}
    doubt={doubt(found?.change)}
    alternative={change}
    children={emblem}
    {...shared}
  />
  <AlternativeCard
    title="Best answer"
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
