<script lang="ts">
  import { purchase } from '../../../../core/games/survival/belongings.ts';
  import { playerBlow, monsterBlow } from '../../../../core/games/survival/blows.ts';
  import { isClosed, type RunState } from '../../../../core/games/survival/state.ts';
  import {
    GEAR,
    GEAR_IDS,
    isLair,
    LAIRS,
    type PlaceId,
  } from '../../../../core/games/survival/tables.ts';
  import { formatSpan, monsterSum } from '../words.ts';

  interface Props {
    place: PlaceId;
    state: RunState;
  }

  const { place, state }: Props = $props();
  const affordable = $derived(
    GEAR_IDS.filter((gear) => purchase(state, gear).ok).map((gear) => GEAR[gear].name),
  );
</script>

{#if !isLair(place)}
  {#if place === 'tool-store'}
    <p>Sells weapons and armor that are better than yours. It buys nothing back.</p>
    <p>You can afford: <b>{affordable.join(', ') || 'nothing yet'}</b></p>
  {:else}
    <p>A day of rest brings your health back to full.</p>
    {#if state.health < state.character.health}
      <p>Health: {state.health} → <b class="good">{state.character.health}</b></p>
    {:else}
      <p>You are <b>unhurt</b>, so resting would only cost the day.</p>
    {/if}
  {/if}
{:else if isClosed(state, place)}
  <p>This place is closed: you have won its <b>{LAIRS[place].prize}</b>.</p>
{:else}
  {const { health, damages, reward, prize } = $derived(LAIRS[place])}
  {const blows = $derived(Math.ceil(health / playerBlow(state, LAIRS[place])))}
  <p>
    Each has <b>{health}</b> health,
    {#if reward === 'loot'}drops <b>loot</b>{:else}pays <b>{reward}</b> coins{/if}
  </p>
  <p>
    Its blow: {monsterSum(state, damages)} =
    <b class="bad">
      {formatSpan(damages.map((damage) => monsterBlow(state, LAIRS[place], damage)))}
    </b>
  </p>
  <p>You kill one in <b>{blows}</b> {blows === 1 ? 'blow' : 'blows'}</p>
  <p>
    {#if prize}Prize: <b>{prize}</b>{:else}No prize, and it never closes{/if}
  </p>
{/if}

<style>
  p {
    color: var(--text-soft);
  }

  b:not(.good, .bad) {
    color: var(--text);
  }
</style>
