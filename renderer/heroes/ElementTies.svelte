<script lang="ts">
  import { counters, ELEMENTS, feeds, type Element } from '../../core/battle/elements.ts';
  import ElementBadge from '../ui/ElementBadge.svelte';
  import { t } from '../ui/text.ts';

  interface Props {
    element: Element;
  }

  const { element }: Props = $props();

  const TIES = [
    { tie: 'feeds', holds: (other: Element) => feeds(element, other) },
    { tie: 'fedBy', holds: (other: Element) => feeds(other, element) },
    { tie: 'counters', holds: (other: Element) => counters(element, other) },
    { tie: 'counteredBy', holds: (other: Element) => counters(other, element) },
  ] as const;
</script>

<dl>
  {#each TIES as { tie, holds } (tie)}
    <div>
      <dt class="soft">{t(`heroes.tie.${tie}`)}</dt>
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
