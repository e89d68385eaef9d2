<script lang="ts">
  import type { Visit } from '../../../../core/games/survival/state.ts';
  import type { Lair } from '../../../../core/games/survival/tables.ts';
  import { range } from '../../../../core/shared/lists.ts';
  import Figure from '../../../ui/Figure.svelte';
  import { t } from '../../../ui/text.ts';
  import { MONSTER_ART } from '../art.ts';
  import { formatGroup, monsterName } from '../words.ts';

  /** The monsters of one visit, in the order in which they are met. */
  interface Props {
    visit: Visit;
    lair: Lair;
    /** Whether the one that was met last is dead. */
    slain: boolean;
  }

  const { visit, lair, slain }: Props = $props();
  const { figure, color } = $derived(MONSTER_ART[lair.monster]);

  function statusOf(index: number): 'fallen' | 'here' | 'waiting' {
    if (index === visit.killed) return slain ? 'fallen' : 'here';
    return index < visit.killed ? 'fallen' : 'waiting';
  }
</script>

<div class="group">
  <b class="display">{formatGroup(lair, visit.group)}</b>
  <ol>
    {#each range(visit.group) as index (index)}
      {const status = $derived(statusOf(index))}
      <li class={['notched', status === 'here' ? 'here' : 'soft']}>
        <Figure path={figure} {color} size="2.25rem" spent={status === 'fallen'} />
        <span class="sr-only">
          {t('survival.visit.numbered', { monster: monsterName(lair), index: index + 1 })}
        </span>
        {t(`survival.visit.${status}`)}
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
