<script lang="ts">
  import {
    DIFFICULTY,
    difficultyOf,
    teamsIn,
  } from '../../../../core/games/arena/puzzles/endless.ts';
  import { isOver } from '../../../../core/games/arena/puzzles/progress.ts';
  import {
    PARTS,
    PLACING_PUZZLES,
    type RatingStep,
  } from '../../../../core/games/arena/puzzles/rating.ts';
  import { formatShare, formatSigned } from '../../../ui/format.ts';
  import Sentence from '../../../ui/Sentence.svelte';
  import { t } from '../../../ui/text.ts';

  /** One puzzle's change of the rating, as a sum, and where its figures come from. */
  const { step }: { step: RatingStep } = $props();
  const { record, tier, before, stake, forfeited, lost, gained, after } = $derived(step);
  const { misses, hints } = $derived(record);
  const { points, gain, loss, expected } = $derived(stake);
</script>

<div class="sum" aria-live="polite">
  <dl class="notched">
    <dt>{t('puzzles.rating.before')}</dt>
    <dd class="display">{before}</dd>
    {#if forfeited > 0}
      <dt>
        {record.gaveUp
          ? t('puzzles.rating.gave-up', { points: loss })
          : t('puzzles.rating.slips', {
              misses,
              hints,
              parts: forfeited,
              all: PARTS,
              points: loss,
            })}
      </dt>
      <dd class="display bad">{formatSigned(0 - lost)}</dd>
    {/if}
    {#if record.solved}
      <dt>{t('puzzles.rating.solved', { parts: PARTS - forfeited, all: PARTS, points: gain })}</dt>
      <dd class="display good">{formatSigned(gained)}</dd>
    {/if}
    <dt class="total">{t(isOver(record) ? 'puzzles.rating.after' : 'puzzles.rating.so-far')}</dt>
    <dd class="total display gold">{after}</dd>
  </dl>
  <div class="reasons soft">
    <p>
      <Sentence
        key="puzzles.rating.difficulty"
        params={{
          difficulty: difficultyOf(tier),
          solutions: tier.solutions,
          teams: teamsIn(tier),
          base: DIFFICULTY.base,
          step: DIFFICULTY.perDoubling,
        }}
      />
    </p>
    <p>
      <Sentence
        key="puzzles.rating.stake"
        params={{ rating: before, expected: formatShare(expected), points, loss, gain }}
      />
    </p>
    <p>{t('puzzles.rating.parts', { all: PARTS, placing: PLACING_PUZZLES })}</p>
  </div>
</div>

<style>
  .sum {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--s5);
  }
  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: space-between;
    row-gap: var(--s2);
    padding: var(--s4) 1.25rem;
  }
  dt,
  dd {
    align-content: center;
  }
  dd {
    padding-left: var(--s4);
    font-size: var(--fs-head);
    text-align: right;
  }
  .total {
    padding-top: var(--s2);
    border-top: var(--hairline);
    font-weight: 800;
  }
  .reasons {
    display: grid;
    align-content: start;
    gap: var(--s2);
  }
  .reasons :global(b) {
    color: var(--text);
  }
</style>
