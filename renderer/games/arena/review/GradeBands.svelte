<script lang="ts">
  import { GRADES, type Grade } from '../../../../core/games/arena/coach/grades.ts';
  import { formatNumber } from '../../../../core/shared/numbers.ts';
  import Heading from '../../../ui/Heading.svelte';
  import { GRADE_ART } from './grade-art.ts';

  interface Props {
    /** The band to light. */
    grade: Grade | undefined;
  }

  const { grade }: Props = $props();

  function band(mostLost: number): string {
    if (mostLost === Infinity) return 'more';
    return mostLost === 0 ? 'none' : `≤ ${formatNumber(mostLost)}`;
  }
</script>

<section>
  <Heading text="Grades, by score lost" level={3} />
  <dl>
    {#each GRADES as { name, mostLost } (name)}
      <div class={{ lit: name === grade }} style:--band={GRADE_ART[name].color}>
        <dt>{name}</dt>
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
