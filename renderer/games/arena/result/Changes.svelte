<script lang="ts">
  import type { Snippet } from 'svelte';
  import { levelNamed } from '../../../../core/games/arena/players.ts';
  import { otherSide, SIDES } from '../../../../core/shared/sides.ts';
  import Medals from '../../../achievements/Medals.svelte';
  import NpcLine from '../NpcLine.svelte';
  import type { Aftermath } from './aftermath.svelte.ts';
  import RatingChange from './RatingChange.svelte';

  /** Under a fresh result: each person's rating and medals, and the NPC's word on it. */
  interface Props {
    aftermath: Aftermath;
    /** Stands beside them. */
    children?: Snippet;
    /** One line below. */
    tip?: Snippet | undefined;
  }

  const { aftermath, children, tip }: Props = $props();
  const { record, change } = $derived(aftermath);
</script>

{#if record}
  <div class={['changes', { alone: !children }]}>
    <div class="sides notched">
      {#each SIDES as side (side)}
        {const level = $derived(levelNamed(record.players[side]))}
        {const outcome = $derived(aftermath.outcomeFor(side))}
        <div class="side">
          {#if level && outcome}
            <NpcLine {level} occasion={outcome} seed={String(record.time.epochMs)} />
          {:else if change}
            <RatingChange
              player={record.players[side]}
              before={change.before[side].rating}
              after={change.after[side].rating}
              opponent={record.players[otherSide(side)]}
              opposed={change.before[otherSide(side)].rating}
            />
            <Medals awards={aftermath.earnedBy(side)} />
          {/if}
        </div>
      {/each}
    </div>
    {@render children?.()}
    {#if tip}<div class="tip">{@render tip()}</div>{/if}
  </div>
{/if}

<style>
  /* Its height is kept from the start, so that no button moves when the figures come. */
  .changes {
    display: grid;
    grid-template: minmax(5.75rem, auto) / minmax(0, 1fr) 21rem;
    gap: var(--s2) var(--s3);
  }
  .alone {
    grid-template-columns: minmax(0, 1fr);
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    padding-block: var(--s2);
  }
  .side {
    display: grid;
    grid-template-columns: minmax(0, max-content);
    place-content: center;
    justify-items: center;
    gap: var(--s1);
    padding-inline: var(--s3);
  }
  .side + .side {
    border-left: var(--faint-line);
  }
  .tip {
    grid-column: 1 / -1;
    container: tip / inline-size;
  }
</style>
