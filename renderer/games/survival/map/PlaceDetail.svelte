<script lang="ts">
  import { formatChance } from '../../../../core/shared/numbers.ts';
  import { chanceToClear } from '../../../../core/games/survival/analysis/clear-chance.ts';
  import { isClosed, type RunState } from '../../../../core/games/survival/state.ts';
  import {
    isLair,
    LAIRS,
    PLACE_NAMES,
    type PlaceId,
  } from '../../../../core/games/survival/tables.ts';
  import Button from '../../../ui/Button.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import { MONSTER_ART, PLACE_ART } from '../art.ts';
  import ClearOdds from './ClearOdds.svelte';
  import PlaceFacts from './PlaceFacts.svelte';

  interface Props {
    place: PlaceId;
    state: RunState;
    ontravel: () => void;
  }

  const { place, state, ontravel }: Props = $props();
  const closed = $derived(isClosed(state, place));
  const lair = $derived(isLair(place) && !closed ? place : undefined);
  const art = $derived(lair ? MONSTER_ART[lair] : PLACE_ART[place]);
  const odds = $derived(lair && chanceToClear(state, lair));
  const rested = $derived(
    lair && chanceToClear({ ...state, health: state.character.health }, lair).overall,
  );
  const SHORT_CALLS: Partial<Record<PlaceId, string>> = {
    'safe-house': 'Rest a day',
    'tool-store': 'Go shopping',
  };
</script>

<section class="detail notched" aria-label="About the {PLACE_NAMES[place]}">
  <div class="picture rays" style:--tone={art.color} style:--tone-deep={art.deep}>
    <Figure path={art.figure} spent={closed} />
  </div>
  <div class={['facts', { wide: !odds }]}>
    <h2>
      {PLACE_NAMES[place]}
      {#if lair}
        <small class="gold">1 to {LAIRS[lair].largestGroup} {LAIRS[lair].monster}s</small>
      {/if}
    </h2>
    <PlaceFacts {place} {state} />
  </div>
  {#if lair && odds}<ClearOdds {lair} {odds} />{/if}
  <div class="call">
    <Button variant="primary" wide autofocus aria-disabled={closed} onclick={ontravel}>
      {closed ? 'Closed' : (SHORT_CALLS[place] ?? `Go to the ${PLACE_NAMES[place]}`)}
    </Button>
    <p class="soft">
      {#if closed}
        Choose another place.
      {:else}
        Takes {place === 'tool-store' ? 'no' : 1} day.
      {/if}
      {#if odds && rested && formatChance(rested) !== formatChance(odds.overall)}
        Rest first and the odds rise to <b class="good">{formatChance(rested)}</b>.
      {/if}
    </p>
  </div>
</section>

<style>
  .detail {
    display: grid;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr) minmax(0, 1.08fr) 14.5rem;
    gap: var(--s4);
    padding: var(--s4);
  }

  .picture {
    width: 7.75rem;
    padding: var(--s2);
    border: var(--hairline);
  }

  .facts {
    display: grid;
    align-content: start;
    gap: 0.2rem;
    margin-top: calc(-1 * var(--s1));
  }

  .wide {
    grid-column: span 2;
  }

  h2 {
    font-size: var(--fs-screen);
    line-height: 1.1;
    white-space: nowrap;
  }

  small {
    margin-left: var(--s1);
    font: 650 var(--fs-body) var(--font-ui);
  }

  .call {
    display: grid;
    align-content: start;
    gap: var(--s3);
    padding-left: var(--s4);
    border-left: var(--faint-line);
    text-align: center;
  }

  .call :global(.button) {
    min-height: 3.6rem;
    padding: 0;
    font-size: 1.5rem;
  }

  @container app (max-height: 45rem) or (max-width: 79rem) {
    .detail {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) 13rem;
      gap: var(--s3);
      padding-block: var(--s3);
    }

    .picture {
      display: none;
    }

    h2 {
      font-size: 1.75rem;
    }

    .call :global(.button) {
      min-height: 3rem;
      font-size: var(--fs-name);
    }
  }
</style>
