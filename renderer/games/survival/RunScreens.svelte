<script lang="ts">
  import { untrack } from 'svelte';
  import { isWinter } from '../../../core/games/survival/replay.ts';
  import { isLair, type PlaceId } from '../../../core/games/survival/tables.ts';
  import { forfeits } from '../../../core/games/survival/winter/deadline.ts';
  import type { Best } from '../../../core/runs/bests.ts';
  import { goHome } from '../../shell/navigation.svelte.ts';
  import Screen from '../../ui/Screen.svelte';
  import { t } from '../../ui/text.ts';
  import type { LiveRun } from './live-run.svelte.ts';
  import MapView from './map/MapView.svelte';
  import SafeHouse from './places/SafeHouse.svelte';
  import Store from './places/Store.svelte';
  import CharacterSheet from './sheet/CharacterSheet.svelte';
  import DayTrack from './sheet/DayTrack.svelte';
  import PrizeRow from './sheet/PrizeRow.svelte';
  import Ending from './story/Ending.svelte';
  import Visit from './visit/Visit.svelte';
  import { chillOf } from './winter/chill.ts';
  import Forecast from './winter/Forecast.svelte';
  import Forfeit from './winter/Forfeit.svelte';
  import Review from './winter/Review.svelte';
  import { placeName } from './words.ts';

  interface Props {
    live: LiveRun;
    bests: readonly Best[];
    /** What this run has opened, once it is won. */
    opened: string | undefined;
    oncamp: () => void;
  }

  const { live, bests, opened, oncamp }: Props = $props();
  const winter = $derived(isWinter(live.run) ? live.run : undefined);
  const resumedInLair = untrack(() => live.state.visit?.lair);
  /** The place whose scene is shown, rather than the map. */
  let inside = $state<PlaceId | undefined>(resumedInLair);
  let resumed = $state(resumedInLair !== undefined);
  let forecasting = $state(untrack(() => live.steps.length === 0));
  let reviewing = $state(false);
  /** Waits for the player's word that the run may be lost by going there. */
  let doubted = $state<PlaceId>();

  async function travel(place: PlaceId): Promise<void> {
    doubted = undefined;
    if (await live.act(place)) inside = place;
  }

  function head(place: PlaceId): void {
    if (forfeits(live.state, place)) doubted = place;
    else void travel(place);
  }

  function stepOutside(): void {
    inside = undefined;
    resumed = false;
    live.refusal = undefined;
    void live.reveal();
  }
</script>

{#if inside && isLair(inside)}
  <Visit {live} {resumed} ondone={stepOutside} onhome={goHome} />
{:else if reviewing && winter}
  <Review run={winter} adviser={live.adviser} onback={() => (reviewing = false)} />
{:else if live.state.outcome}
  <Ending
    run={live.run}
    yardstick={live.adviser.yardstick(live.run)}
    isBest={bests.some(({ listed }) => listed.key === live.listed.key)}
    {opened}
    {oncamp}
    onhome={goHome}
    onreview={winter && (() => (reviewing = true))}
  />
{:else}
  <Screen
    title={inside ? placeName(inside) : t(winter ? 'winter.name' : 'modes.survival')}
    scene={inside ?? (winter ? 'winter' : 'menu')}
    snow={chillOf(live.state)}
    backLabel={t(inside ? 'survival.map' : 'common.home')}
    onback={inside ? stepOutside : goHome}
  >
    {#snippet aside()}
      <DayTrack state={live.state} yardstick={live.adviser.yardstick(live.run)} />
      <PrizeRow prizes={live.state.prizes} look="header" />
    {/snippet}
    <div class="table">
      <CharacterSheet run={live.run} state={live.state} />
      {#if inside === 'tool-store'}
        <Store {live} ondone={stepOutside} />
      {:else if inside}
        <SafeHouse {live} ondone={stepOutside} />
      {:else}
        <MapView {live} ontravel={head} />
      {/if}
    </div>
  </Screen>
  {#if forecasting && winter}
    <Forecast
      level={winter.setup.level}
      state={live.state}
      chance={live.adviser.yardstick(winter)}
      onclose={() => (forecasting = false)}
    />
  {/if}
  {#if doubted}
    {const place = $derived(doubted)}
    <Forfeit onconfirm={() => void travel(place)} oncancel={() => (doubted = undefined)} />
  {/if}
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
