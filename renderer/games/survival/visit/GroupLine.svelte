<script lang="ts">
  import { range } from '../../../../core/shared/lists.ts';
  import type { Visit } from '../../../../core/games/survival/state.ts';
  import { LAIRS } from '../../../../core/games/survival/tables.ts';
  import Figure from '../../../ui/Figure.svelte';
  import { MONSTER_ART } from '../art.ts';
  import { formatGroup } from '../words.ts';

  /** The monsters of one visit, in the order in which they are met. */
  interface Props {
    visit: Visit;
    /** Whether the one that was met last is dead. */
    slain: boolean;
  }

  const { visit, slain }: Props = $props();
  const { figure, color } = $derived(MONSTER_ART[visit.lair]);

  function statusOf(index: number): 'Fallen' | 'Here' | 'Waiting' {
    if (index === visit.killed) return slain ? 'Fallen' : 'Here';
    return index < visit.killed ? 'Fallen' : 'Waiting';
  }
</script>

<div class="group">
  <b class="display">{formatGroup(visit.lair, visit.group)}</b>
  <ol>
    {#each range(visit.group) as index (index)}
      {const status = $derived(statusOf(index))}
      <li class={['notched', status === 'Here' ? 'here' : 'soft']}>
        <Figure path={figure} {color} size="2.25rem" spent={status === 'Fallen'} />
        <span class="sr-only">{LAIRS[visit.lair].monster} {index + 1}:</span>
        {status}
      </li>
    {/each}
  </ol>
</div>

<style>
  .group,
  ol,
  li {
    display: flex;
    align-items: center;
    gap: var(--s1);
  }

  b {
    margin-right: var(--s2);
    font-size: var(--fs-head);
    white-space: nowrap;
  }

  li {
    padding: 0.35rem 0.6rem 0.35rem 0.4rem;
  }

  .here {
    border-color: var(--gold-hi);
    color: var(--gold-hi);
    font-weight: 700;
  }

  @container app (max-width: 72rem) {
    li {
      flex-direction: column;
      gap: 0;
      padding: 0.2rem var(--s2);
    }
  }
</style>
