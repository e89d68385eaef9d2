<script lang="ts">
  import owl from 'game-icon:owl';
  import { changeSize } from '../../../../core/games/arena/coach/change.ts';
  import type { GradedTeam } from '../../../../core/games/arena/coach/grading.ts';
  import type { Team } from '../../../../core/battle/hero.ts';
  import { formatNumber, formatShare, formatSigned } from '../../../../core/shared/numbers.ts';
  import Figure from '../../../ui/Figure.svelte';
  import Heading from '../../../ui/Heading.svelte';
  import Approximate from './Approximate.svelte';
  import { GRADE_ART } from './grade-art.ts';
  import GradeSeal from './GradeSeal.svelte';
  import Lineup from './Lineup.svelte';
  import Term from './Term.svelte';
  import { SCORE_MEANING } from './wording.ts';

  interface Props {
    team: Team;
    graded: GradedTeam;
  }

  const { team, graded }: Props = $props();
  const { grade, score, lost, model, exact } = $derived(graded);
  const mixMeaning = $derived(
    `The random choice among ${exact ? 'this roster’s teams' : 'the strongest heroes’ teams'}, at this time limit, against which none of them scores above 0.`,
  );
  const advice = $derived(
    exact && changeSize(team, model.team) === 0 && model.weight === 1
      ? 'Best play fields this team every time: no team outscores it.'
      : 'A sound pick can still meet its answer. Vary your teams, so that no opponent can count on one.',
  );
</script>

<div class="verdict rays" style:--tone={GRADE_ART[grade].color}>
  {#key grade}<GradeSeal {grade} size="var(--seal-size)" />{/key}
  <div>
    <p class="grade display toned">{grade}</p>
    <p>
      <Term
        tip="The mix scores 0 against itself, and this pick {formatSigned(score)}. {SCORE_MEANING}"
      >
        {lost === 0 ? 'No score lost' : `Score lost: ${formatNumber(lost)}`}
      </Term>
      {#if !exact}
        · <Approximate
          reason="The roster is too large to solve, so the mix is that of its strongest heroes."
        />
      {/if}
    </p>
  </div>
</div>
<p>
  The other team was secret, so the grade ignores it. Against the
  <Term tip={mixMeaning}>unbeatable mix</Term>, this pick scores <b>{formatSigned(score)}</b> and the
  mix itself 0.
</p>
<Lineup label="The pick" {team} />
{#if grade === 'Best'}
  <div class="advice">
    <Figure path={owl} size="4rem" />
    <p class="soft">{advice}</p>
  </div>
{:else}
  <Heading text="A sound pick" level={3}>
    {#snippet aside()}{formatShare(model.weight)} of the mix{/snippet}
  </Heading>
  <Lineup label="A sound pick" team={model.team} from={team} />
{/if}

<style>
  .verdict {
    --seal-size: 4.25rem;
    --tone-deep: var(--ground);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--s4);
    padding: var(--s4) var(--s2);
    border: 1px solid color-mix(in srgb, var(--tone) 55%, var(--ink));
    border-radius: var(--r-card);
  }
  .grade {
    font-size: var(--fs-big);
    line-height: 1.1;
    text-shadow: var(--shadow-text);
  }
  .advice {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--s4);
    padding-inline: var(--s2);
    border-top: var(--faint-line);
  }
  @container app (max-height: 45rem) {
    .verdict {
      --seal-size: 3.25rem;
      padding: var(--s2);
    }
    .grade {
      font-size: var(--fs-screen);
    }
  }
</style>
