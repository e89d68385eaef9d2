<script lang="ts">
  import mask from 'game-icon:domino-mask';
  import { gradeOrder, type GradedStep } from '../../../../core/games/arena/coach/grading.ts';
  import { draftTurns } from '../../../../core/games/arena/draft.ts';
  import type { Hero } from '../../../../core/battle/hero.ts';
  import type { Draft, MatchRecord } from '../../../../core/games/arena/record.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import type { Side } from '../../../../core/shared/sides.ts';
  import Figure from '../../../ui/Figure.svelte';
  import HeroPortrait from '../../../ui/hero/HeroPortrait.svelte';
  import { t } from '../../../ui/text.ts';
  import { playerNames } from '../names.ts';
  import StepRow from './StepRow.svelte';
  import { namesOf } from './wording.ts';

  interface Props {
    record: MatchRecord;
    draft: Draft;
    side: Side;
    heroes: readonly Hero[] | undefined;
    steps: readonly GradedStep[] | undefined;
  }

  const { record, draft, side, heroes, steps }: Props = $props();
  const { setup } = $derived(record);
  const players = $derived(playerNames(record.players));
  const known = $derived(heroes ?? [...setup.teams.a, ...setup.teams.b]);
  const order = $derived(gradeOrder(setup, side));
</script>

<ol aria-label={t('coach.steps')}>
  {#each draftTurns(draft) as turn, step (step)}
    {const name = $derived(itemAt(draft.steps, step))}
    {const hero = $derived(known.find((one) => one.name === name))}
    <StepRow
      player={players[turn.side]}
      action={turn.action}
      choice={name}
      own={turn.side === side}
      graded={steps?.[step]}
      better={steps?.[step]?.bestName}
    >
      {#if hero}
        <HeroPortrait {hero} size="var(--portrait)" spent={turn.action === 'ban'} />
      {:else}
        <Figure path={mask} size="var(--portrait)" spent />
      {/if}
    </StepRow>
  {/each}
  <StepRow
    player={players[side]}
    action="order"
    choice={namesOf(setup.teams[side])}
    own
    graded={order}
    better={namesOf(order.model.team)}
  >
    <Figure path={mask} size="var(--portrait)" />
  </StepRow>
</ol>

<style>
  ol {
    --portrait: min(100cqh / 9 - 0.5rem, 2.75rem);
    container-type: size;
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: minmax(0, 1fr);
    gap: 0.125rem;
  }
</style>
