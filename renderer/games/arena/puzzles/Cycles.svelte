<script lang="ts">
  import { counters, ELEMENTS, feeds, type Element } from '../../../../core/battle/elements.ts';
  import { t } from '../../../ui/text.ts';

  const CYCLES = [
    { name: 'puzzles.cycle.feeds', relates: feeds },
    { name: 'puzzles.cycle.counters', relates: counters },
  ] as const;

  /** Once round, and back to the first. */
  function cycleOf(relates: typeof feeds): Element[] {
    const cycle: Element[] = [ELEMENTS[0]];
    for (const element of cycle) {
      if (cycle.length <= ELEMENTS.length)
        cycle.push(...ELEMENTS.filter((next) => relates(element, next)));
    }
    return cycle;
  }
</script>

<!-- The element wheel in words, for where it has no room. -->
{#each CYCLES as { name, relates } (name)}
  <p>
    <span class="soft">{t(name)}</span>
    {#each cycleOf(relates) as element, step (step)}
      {step > 0 ? ' → ' : ''}<b class="toned" data-element={element}>
        {t(`common.element.${element}`)}
      </b>
    {/each}
  </p>
{/each}
