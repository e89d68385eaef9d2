<script lang="ts">
  import journal from 'game-icon:scroll-unfurled';
  import { untrack } from 'svelte';
  import { isGear, isPlace } from '../../../../core/games/survival/actions.ts';
  import { isClosed } from '../../../../core/games/survival/state.ts';
  import { PLACE_IDS, type PlaceId } from '../../../../core/games/survival/tables.ts';
  import { isOutOfTime } from '../../../../core/games/survival/winter/deadline.ts';
  import Button from '../../../ui/Button.svelte';
  import { numberKeys, useKeys } from '../../../ui/keys.svelte.ts';
  import { t } from '../../../ui/text.ts';
  import Advice from '../Advice.svelte';
  import HintButton from '../HintButton.svelte';
  import type { LiveRun } from '../live-run.svelte.ts';
  import Journal from '../story/Journal.svelte';
  import { chillOf } from '../winter/chill.ts';
  import { MAP_SIZE, isCramped, roadBetween, geographyOf } from './geography.ts';
  import Outlook from './Outlook.svelte';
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
  const geography = untrack(() => geographyOf(live.state));
  let chosen = $state<PlaceId>();
  let markers = $state<HTMLElement>();
  let reading = $state(false);

  $effect(() => {
    const action = live.hint?.action;
    if (action && isPlace(action)) chosen = action;
    else if (action && isGear(action)) chosen = 'tool-store';
  });

  function look(step: number): void {
    const index = PLACE_IDS.indexOf(chosen ?? here) + step + PLACE_IDS.length;
    markers?.querySelectorAll('button')[index % PLACE_IDS.length]?.focus();
  }

  useKeys(() => [
    numberKeys(PLACE_IDS, t('survival.map.key.go'), ontravel),
    {
      keys: ['ArrowLeft', 'ArrowRight'],
      label: t('survival.map.key.look'),
      run: ({ key }) => {
        look(key === 'ArrowLeft' ? -1 : 1);
      },
    },
    { keys: ['j'], label: t('survival.map.key.journal'), run: () => (reading = true) },
  ]);
</script>

<div class="map">
  <Scroll {geography} chill={chillOf(live.state)}>
    <svg
      viewBox="0 0 {MAP_SIZE.width} {MAP_SIZE.height}"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {#if chosen && chosen !== here && !isClosed(live.state, chosen)}
        <path d={roadBetween(geography, here, chosen)} />
      {/if}
    </svg>
    <div bind:this={markers} class="places" role="group" aria-label={t('survival.map')}>
      {#each PLACE_IDS as place (place)}
        <PlaceMarker
          {geography}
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
      {geography}
      place={here}
      aside={isClosed(live.state, here) || isCramped(geography, here)}
    />
    <div class="tools">
      <div class="advice"><Advice {live} /></div>
      <HintButton {live} size="small" />
      <Button size="small" icon={journal} hint="j" onclick={() => (reading = true)}>
        {t('survival.journal')}
      </Button>
    </div>
  </Scroll>
  {#if chosen && !isOutOfTime(live.state)}
    {const place = $derived(chosen)}
    <PlaceDetail {place} state={live.state} ontravel={() => ontravel(place)} />
  {:else}
    <Outlook {live} />
  {/if}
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
      grid-template-rows: minmax(0, 1fr) 9.5rem;
      gap: var(--s1);
    }
  }
</style>
