<script lang="ts">
  import { counters, ELEMENTS, feeds, type Element } from '../../core/battle/elements.ts';
  import ElementBadge from '../ui/ElementBadge.svelte';

  interface Props {
    element: Element;
  }

  const { element }: Props = $props();

  const TIES = [
    { label: 'Feeds', holds: (other: Element) => feeds(element, other) },
    { label: 'Fed by', holds: (other: Element) => feeds(other, element) },
    { label: 'Counters', holds: (other: Element) => counters(element, other) },
    { label: 'Countered by', holds: (other: Element) => counters(other, element) },
  ];
</script>

<dl>
  {#each TIES as { label, holds } (label)}
    <div>
      <dt class="soft">{label}</dt>
      {#each ELEMENTS.filter(holds) as other (other)}
        <dd><ElementBadge element={other} size="1.25rem" /></dd>
      {/each}
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--s1) var(--s2);
    text-align: center;
  }

  @container app (max-height: 45rem) {
    dl {
      display: none;
    }
  }
</style>
