<script lang="ts">
  import type { Side } from '../../../../core/shared/sides.ts';
  import { monsterBlow, playerBlow } from '../../../../core/games/survival/blows.ts';
  import type { RunState, Visit } from '../../../../core/games/survival/state.ts';
  import { LAIRS } from '../../../../core/games/survival/tables.ts';
  import { monsterSum, playerSum } from '../words.ts';

  /** One side's blow, with its sum. */
  interface Props {
    side: Side;
    state: RunState;
    visit: Visit;
  }

  const { side, state, visit }: Props = $props();
  const { health, reward, prize } = $derived(LAIRS[visit.lair]);
</script>

<div class="sums {side}">
  {#if side === 'a'}
    {const blows = $derived(Math.ceil(health / playerBlow(state, LAIRS[visit.lair])))}
    <p class="notched">
      <b class="good">Your blow: {playerBlow(state, LAIRS[visit.lair])}</b>
      {playerSum(state)}
    </p>
    <p class="notched">
      <b class="gold">{blows} {blows === 1 ? 'blow' : 'blows'} to a kill</b>
      Each has {health} health
    </p>
  {:else}
    <p class="notched">
      <b class="bad">Its blow: {monsterBlow(state, LAIRS[visit.lair], visit.monsterDamage)}</b>
      {monsterSum(state, [visit.monsterDamage])}
    </p>
    <p class="notched">
      <b class="gold">{reward === 'loot' ? 'Drops loot' : `Pays ${reward} coins`}</b>
      {prize ? `Kill all for the ${prize}` : 'No prize here'}
    </p>
  {/if}
</div>

<style>
  .sums {
    display: grid;
    justify-items: start;
    gap: var(--s2);
  }

  .b {
    justify-items: end;
  }

  p {
    display: grid;
    width: 12rem;
    padding: 0.4rem var(--s3);
    color: var(--text-soft);
  }
</style>
