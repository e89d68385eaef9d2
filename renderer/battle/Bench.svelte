<script lang="ts">
  import { SLOTS, type Team } from '../../core/battle/hero.ts';
  import type { MatchState } from '../../core/battle/state.ts';
  import type { Side, Sides } from '../../core/shared/sides.ts';
  import BenchCard from './BenchCard.svelte';

  interface Props {
    players: Sides<string>;
    teams: Sides<Team>;
    now: MatchState;
  }

  const { players, teams, now }: Props = $props();
</script>

{#snippet team(side: Side)}
  <ol aria-label="Team {players[side]}">
    {#each SLOTS as slot (slot)}
      {const { status, health } = $derived(now.fighters[side][slot])}
      <BenchCard hero={teams[side][slot]} {status} {health} />
    {/each}
  </ol>
{/snippet}

<div class="bench">
  {@render team('a')}
  <p class="score">
    <span class="display truncate first">{players.a}</span>
    <b class="display">{now.standing.a} : {now.standing.b}</b>
    <span class="display truncate">{players.b}</span>
    <span class="soft label">still standing</span>
  </p>
  {@render team('b')}
</div>

<style>
  .bench {
    display: grid;
    grid-template-columns: minmax(0, 1fr) max(9.5rem, 14%) minmax(0, 1fr);
    gap: var(--s1);
  }
  ol {
    display: flex;
    gap: 0.375rem;
  }
  .score {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-content: end;
    align-items: center;
    gap: 0 0.375rem;
    text-shadow: var(--shadow-text);
  }
  .display {
    font-size: 1.125rem;
  }
  .first {
    text-align: right;
  }
  b.display {
    color: var(--gold-hi);
    font-size: 1.9rem;
    white-space: nowrap;
  }
  .label {
    grid-column: 1 / -1;
    text-align: center;
  }
</style>
