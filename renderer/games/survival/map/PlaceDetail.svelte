<script lang="ts">
  import { chanceToClear } from '../../../../core/games/survival/analysis/clear-chance.ts';
  import { isClosed, daysToSpare, type RunState } from '../../../../core/games/survival/state.ts';
  import { daysAt, isLair, type PlaceId } from '../../../../core/games/survival/tables.ts';
  import { forfeits } from '../../../../core/games/survival/winter/deadline.ts';
  import { worldOf } from '../../../../core/games/survival/world.ts';
  import Button from '../../../ui/Button.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import { formatChance } from '../../../ui/format.ts';
  import Sentence from '../../../ui/Sentence.svelte';
  import { t } from '../../../ui/text.ts';
  import { PLACE_ART, lairArt } from '../art.ts';
  import { formatGroups, actionName, placeName } from '../words.ts';
  import ClearOdds from './ClearOdds.svelte';
  import PlaceFacts from './PlaceFacts.svelte';

  interface Props {
    place: PlaceId;
    state: RunState;
    ontravel: () => void;
  }

  const { place, state, ontravel }: Props = $props();
  const closed = $derived(isClosed(state, place));
  const open = $derived(isLair(place) && !closed ? place : undefined);
  const lair = $derived(open && worldOf(state).lairs[open]);
  const art = $derived(open ? lairArt(state, open) : PLACE_ART[place]);
  const odds = $derived(open && chanceToClear(state, open));
  const rested = $derived(
    open && chanceToClear({ ...state, health: state.character.health }, open).overall,
  );
  const call = $derived.by(() => {
    if (closed) return t('survival.map.call.closed');
    if (isLair(place)) return actionName(place);
    return t(place === 'safe-house' ? 'survival.map.call.rest' : 'survival.map.call.store');
  });
</script>

<section class="detail notched" aria-label={t('survival.map.about', { place: placeName(place) })}>
  <div class="picture rays" style:--tone={art.color} style:--tone-deep={art.deep}>
    <Figure path={art.figure} spent={closed} />
  </div>
  <div class={['facts', { wide: !odds }]}>
    <h2>
      {placeName(place)}
      {#if lair}<small class="gold">{formatGroups(lair)}</small>{/if}
    </h2>
    <PlaceFacts {place} {state} />
  </div>
  {#if lair && odds}<ClearOdds {lair} {odds} />{/if}
  <div class="call">
    <Button variant="primary" wide title={call} aria-disabled={closed} onclick={ontravel}>
      {call}
    </Button>
    <p class="soft">
      {#if forfeits(state, place)}
        <b class="bad">{t('winter.needed')}</b>
      {:else}
        {closed ? t('survival.map.elsewhere') : t('survival.map.takes', { days: daysAt(place) })}
      {/if}
      {#if odds && rested && rested.value > odds.overall.value && daysToSpare(state) > 0}
        <Sentence key="survival.map.rest-first" params={{ chance: formatChance(rested) }}>
          {#snippet b(text)}<b class="good">{text}</b>{/snippet}
        </Sentence>
      {/if}
    </p>
  </div>
</section>

<style>
  .detail {
    display: grid;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1.3fr) minmax(0, 1fr) 14.5rem;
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

  .call :global(.button.button.button) {
    min-height: 3.6rem;
    padding: 0 var(--s3);
    font-size: 1.375rem;
  }

  @container app (max-height: 45rem) or (max-width: 79rem) {
    .detail {
      grid-template-columns: minmax(0, 1.2fr) minmax(0, 1fr) 10rem;
      line-height: 1.25;
      gap: var(--s3);
      padding: var(--s3);
    }

    .picture {
      display: none;
    }

    h2 {
      font-size: 1.5rem;
    }

    .facts {
      gap: 0;
    }

    .call {
      gap: var(--s1);
      padding-left: var(--s3);
    }

    .call :global(.button.button.button) {
      min-height: 3rem;
      padding-inline: var(--s3);
      font-size: 1.125rem;
      line-height: 1;
    }

    .call :global(.text) {
      padding-block: 0.15em;
      white-space: normal;
    }
  }
</style>
