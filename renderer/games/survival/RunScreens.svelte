<script lang="ts">
  import { untrack } from 'svelte';
  import { isLair, PLACE_NAMES, type PlaceId } from '../../../core/games/survival/tables.ts';
  import type { Best } from '../../../core/runs/bests.ts';
  import { go } from '../../shell/navigation.svelte.ts';
  import Screen from '../../ui/Screen.svelte';
  import type { LiveRun } from './live-run.svelte.ts';
  import MapView from './map/MapView.svelte';
  import SafeHouse from './places/SafeHouse.svelte';
  import Store from './places/Store.svelte';
  import CharacterSheet from './sheet/CharacterSheet.svelte';
  import DayTrack from './sheet/DayTrack.svelte';
  import PrizeRow from './sheet/PrizeRow.svelte';
  import Ending from './story/Ending.svelte';
  import Visit from './visit/Visit.svelte';

  interface Props {
    live: LiveRun;
    bests: readonly Best[];
    oncamp: () => void;
  }

  const { live, bests, oncamp }: Props = $props();
  const resumedInLair = untrack(() => live.state.visit?.lair);
  /** The place whose scene is shown, rather than the map. */
  let inside = $state<PlaceId | undefined>(resumedInLair);
  let resumed = $state(resumedInLair !== undefined);

  async function travel(place: PlaceId): Promise<void> {
    if (await live.act(place)) inside = place;
  }

  function stepOutside(): void {
    inside = undefined;
    resumed = false;
    live.refusal = undefined;
  }

  function goHome(): void {
    go({ screen: 'home' });
  }
</script>

{#if inside && isLair(inside)}
  <Visit {live} {resumed} ondone={stepOutside} onhome={goHome} />
{:else if live.state.outcome}
  <Ending
    run={live.run}
    par={live.par}
    isBest={bests.some(({ listed }) => listed.key === live.listed.key)}
    {oncamp}
    onhome={goHome}
  />
{:else}
  <Screen
    title={inside ? PLACE_NAMES[inside] : 'Survival'}
    scene={inside ?? 'menu'}
    backLabel={inside ? 'Map' : 'Home'}
    onback={inside ? stepOutside : goHome}
  >
    {#snippet aside()}
      <DayTrack days={live.state.days} par={live.par} />
      <PrizeRow prizes={live.state.prizes} look="header" />
    {/snippet}
    <div class="table">
      <CharacterSheet run={live.run} state={live.state} />
      {#if inside === 'tool-store'}
        <Store {live} ondone={stepOutside} />
      {:else if inside}
        <SafeHouse {live} ondone={stepOutside} />
      {:else}
        <MapView {live} ontravel={(place) => void travel(place)} />
      {/if}
    </div>
  </Screen>
{/if}

<style>
  .table {
    display: grid;
    grid-template: minmax(0, 1fr) / 17.5rem minmax(0, 1fr);
    gap: var(--s4);
    width: 100%;
    max-width: 100rem;
    margin-inline: auto;
  }

  @container app (max-width: 72rem) {
    .table {
      grid-template-columns: 15.5rem minmax(0, 1fr);
      gap: var(--s3);
    }
  }
</style>
