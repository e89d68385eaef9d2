<script lang="ts">
  import type { TurnReview } from '../../../../../core/games/duel/dice/review.ts';
  import { previewOf, samePlacing } from '../../../../../core/games/duel/dice/turn.ts';
  import { gradeByChance } from '../../../../../core/shared/grades.ts';
  import { itemAt } from '../../../../../core/shared/lists.ts';
  import { otherSide, type Sides } from '../../../../../core/shared/sides.ts';
  import { GRADE_ART } from '../../../../review/grade-art.ts';
  import GradeSeal from '../../../../review/GradeSeal.svelte';
  import { formatChance } from '../../../../ui/format.ts';
  import Heading from '../../../../ui/Heading.svelte';
  import { t } from '../../../../ui/text.ts';
  import { specialName } from '../words.ts';
  import PlacedDice from './PlacedDice.svelte';

  /** Every way to place one roll, best first, with the chance that each leaves. */
  interface Props {
    turn: TurnReview;
    names: Sides<string>;
  }

  const { turn, names }: Props = $props();
  const { position, options, played } = $derived(turn);
  const { mover, gauges, kinds } = $derived(position);
  const [own, foe] = $derived([gauges[mover], gauges[otherSide(mover)]]);
</script>

<section>
  <Heading level={3} text={t('dice.review.options', { turn: turn.turn, name: names[mover] })} />
  <p class="soft">
    {t('dice.review.position', {
      hitPoints: own.hitPoints,
      focus: own.focus,
      foeHitPoints: foe.hitPoints,
      foeGuard: foe.guard,
      foeFocus: foe.focus,
    })}
  </p>
  <ol>
    {#each options as { placing, chance }, index (index)}
      {const { damage, fires } = $derived(previewOf(position, placing))}
      {const { grade } = $derived(gradeByChance(chance.value, itemAt(options, 0).chance.value))}
      {const isPlayed = $derived(samePlacing(placing, played.placing))}
      <li class={{ played: isPlayed }}>
        <PlacedDice {placing} />
        <b class="display">{formatChance(chance)}</b>
        <span class="soft truncate">
          {t('dice.review.effect', { damage, fires, special: specialName(kinds[mover]) })}
        </span>
        <span class="tags">
          {#if isPlayed}<b class="gold">{t('dice.review.played')}</b>{/if}
          <b
            class={{ 'sr-only': grade !== 'Best' || isPlayed }}
            style:color={GRADE_ART[grade].color}
          >
            {t(`review.grade.${grade}`)}
          </b>
          <GradeSeal {grade} size="1.1rem" />
        </span>
      </li>
    {/each}
  </ol>
</section>

<style>
  ol {
    display: grid;
    grid-template: repeat(3, 3.3rem) / repeat(2, minmax(0, 1fr));
    grid-auto-flow: column;
    gap: var(--s1) var(--s2);
    margin-top: var(--s1);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: center;
    align-items: center;
    gap: 0.125rem var(--s2);
    padding-inline: var(--s2);
    border-radius: var(--r-chip);
    background: #0e080780;
    line-height: 1.2;
  }

  .played {
    background: var(--lacquer-hi);
    box-shadow: 0 0 0 1px var(--gold);
  }

  .display {
    font-size: var(--fs-name);
    text-align: right;
  }

  .tags {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    gap: 0.375rem;
  }
</style>
