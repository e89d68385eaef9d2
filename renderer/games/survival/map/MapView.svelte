<script lang="ts">
  import journal from 'game-icon:scroll-unfurled';
  import { untrack } from 'svelte';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import { isGear, isPlace } from '../../../../core/games/survival/actions.ts';
  import { isClosed } from '../../../../core/games/survival/state.ts';
  import { LAIR_IDS, PLACE_IDS, type PlaceId } from '../../../../core/games/survival/tables.ts';
  import Button from '../../../ui/Button.svelte';
  import { useKeys } from '../../../ui/keys.svelte.ts';
  import Advice from '../Advice.svelte';
  import HintButton from '../HintButton.svelte';
  import type { LiveRun } from '../live-run.svelte.ts';
  import Journal from '../story/Journal.svelte';
  import { MAP_SIZE, roadBetween } from './geography.ts';
  import PlaceDetail from './PlaceDetail.svelte';
  import PlaceMarker from './PlaceMarker.svelte';
  import Scroll from './Scroll.svelte';
  import Traveller from './Traveller.svelte';

  interface Props {
    live: LiveRun;
    ontravel: (place: PlaceId) => void;
  }

  const { live, ontravel }: Props = $props();
  const here = $derived(live.state.place);
  let chosen = $state<PlaceId>(
    untrack(() => LAIR_IDS.find((lair) => !isClosed(live.state, lair)) ?? 'safe-house'),
  );
  let markers = $state<HTMLElement>();
  let reading = $state(false);

  $effect(() => {
    const action = live.hint?.action;
    if (action && isPlace(action)) chosen = action;
    else if (action && isGear(action)) chosen = 'tool-store';
  });

  function look(step: number): void {
    const index = PLACE_IDS.indexOf(chosen) + step + PLACE_IDS.length;
    markers?.querySelectorAll('button')[index % PLACE_IDS.length]?.focus();
  }

  useKeys(() => [
    {
      keys: PLACE_IDS.map((_, index) => String(index + 1)),
      shown: `1–${PLACE_IDS.length}`,
      label: 'Go to that place',
      run: ({ key }) => {
        ontravel(itemAt(PLACE_IDS, Number(key) - 1));
      },
    },
    {
      keys: ['ArrowLeft', 'ArrowRight'],
      label: 'Look at another place',
      run: ({ key }) => {
        look(key === 'ArrowLeft' ? -1 : 1);
      },
    },
    { keys: ['j'], label: 'Open the journal', run: () => (reading = true) },
  ]);
</script>

<div class="map">
  <Scroll>
    <svg
      viewBox="0 0 {MAP_SIZE.width} {MAP_SIZE.height}"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {#if chosen !== here && !isClosed(live.state, chosen)}
        <path d={roadBetween(here, chosen)} />
      {/if}
    </svg>
    <div bind:this={markers} class="places" role="group" aria-label="Map">
      {#each PLACE_IDS as place (place)}
        <PlaceMarker
          {place}
          state={live.state}
          chosen={place === chosen}
          onlook={() => (chosen = place)}
          ontravel={() => {
            ontravel(place);
          }}
        />
      {/each}
    </div>
    <Traveller
      character={live.run.setup.character}
      place={here}
      aside={isClosed(live.state, here)}
    />
    <div class="tools">
      <div class="advice"><Advice {live} /></div>
      <HintButton {live} size="small" />
      <Button size="small" icon={journal} hint="j" onclick={() => (reading = true)}>Journal</Button>
    </div>
  </Scroll>
  <PlaceDetail
    place={chosen}
    state={live.state}
    ontravel={() => {
      ontravel(chosen);
    }}
  />
</div>

{#if reading}<Journal {live} onclose={() => (reading = false)} />{/if}

<style>
  .map {
    --medal: 5.1rem;
    display: grid;
    grid-template: minmax(0, 1fr) 9.9rem / minmax(0, 1fr);
    gap: var(--s2);
    animation: unroll var(--t-screen) var(--ease-out);
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: var(--cinnabar);
    stroke-dasharray: 10 9;
    stroke-linecap: round;
    stroke-width: 4.5;
  }

  .places {
    position: absolute;
    inset: 0;
  }

  .tools {
    position: absolute;
    inset: var(--s2) var(--s2) auto;
    display: flex;
    align-items: start;
    gap: var(--s2);
  }

  .advice {
    flex: 1;
  }

  @keyframes unroll {
    from {
      opacity: 0.3;
    }
  }

  @container app (max-height: 45rem) or (max-width: 72rem) {
    .map {
      --medal: 3.9rem;
      grid-template-rows: minmax(0, 1fr) 9rem;
      gap: var(--s1);
    }
  }
</style>
