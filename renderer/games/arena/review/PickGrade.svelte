<script lang="ts">
  import owl from 'game-icon:owl';
  import { changeSize } from '../../../../core/games/arena/coach/change.ts';
  import type { GradedTeam } from '../../../../core/games/arena/coach/grading.ts';
  import type { Team } from '../../../../core/battle/hero.ts';
  import Figure from '../../../ui/Figure.svelte';
  import Heading from '../../../ui/Heading.svelte';
  import { t } from '../../../ui/text.ts';
  import { GRADE_ART } from '../../../review/grade-art.ts';
  import GradeSeal from '../../../review/GradeSeal.svelte';
  import Lineup from './Lineup.svelte';

  interface Props {
    team: Team;
    graded: GradedTeam;
  }

  const { team, graded }: Props = $props();
  const { grade, model, exact } = $derived(graded);
  const advice = $derived(
    exact && changeSize(team, model.team) === 0 && model.weight === 1
      ? t('coach.pick.always')
      : t('coach.pick.vary'),
  );
</script>

<div class="verdict rays" style:--tone={GRADE_ART[grade].color}>
  {#key grade}<GradeSeal {grade} size="var(--seal-size)" />{/key}
  <div>
    <p class="grade display toned">{t(`review.grade.${grade}`)}</p>
    <p>{t(`coach.pick.${grade}`)}</p>
  </div>
</div>
<p>{t('coach.pick.text')}</p>
<Lineup label={t('coach.pick')} {team} />
{#if grade === 'Best'}
  <div class="advice">
    <Figure path={owl} size="4rem" />
    <p class="soft">{advice}</p>
  </div>
{:else}
  <Heading text={t('coach.pick.sound')} level={3} />
  <Lineup label={t('coach.pick.sound')} team={model.team} from={team} />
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
