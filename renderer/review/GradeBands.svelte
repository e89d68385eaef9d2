<script lang="ts">
  import type { Grade } from '../../core/shared/grades.ts';
  import { formatNumber, formatShare } from '../ui/format.ts';
  import Heading from '../ui/Heading.svelte';
  import { t } from '../ui/text.ts';
  import { GRADE_ART } from './grade-art.ts';

  interface Props {
    bands: readonly { readonly name: Grade; readonly mostLost: number }[];
    /** What a choice can lose. */
    measure: 'score' | 'chance';
    /** The band to light. */
    grade: Grade | undefined;
  }

  const { bands, measure, grade }: Props = $props();

  function band(mostLost: number): string {
    if (mostLost === Infinity) return t('review.band.more');
    if (mostLost === 0) return t('review.band.none');
    return `≤ ${measure === 'score' ? formatNumber(mostLost) : formatShare(mostLost)}`;
  }
</script>

<section>
  <Heading text={t(`review.bands.${measure}`)} level={3} />
  <dl>
    {#each bands as { name, mostLost } (name)}
      <div class={{ lit: name === grade }} style:--band={GRADE_ART[name].color}>
        <dt>{t(`review.grade.${name}`)}</dt>
        <dd>{band(mostLost)}</dd>
      </div>
    {/each}
  </dl>
</section>

<style>
  dl {
    display: flex;
    gap: 0.125rem;
    margin-top: var(--s1);
    line-height: 1.25;
    text-align: center;
  }
  div {
    flex: auto;
    padding-block: 0.125rem;
    border-top: 0.1875rem solid var(--band);
    background: #0e080780;
    color: var(--text-soft);
  }
  dt {
    color: var(--band);
    font-weight: 650;
  }
  .lit,
  .lit dt {
    background: var(--band);
    color: var(--ink);
  }
</style>
