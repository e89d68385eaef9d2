<script lang="ts">
  import { isClosed, type RunState } from '../../../../core/games/survival/state.ts';
  import {
    isLair,
    LAIRS,
    PLACE_IDS,
    PLACE_NAMES,
    type PlaceId,
  } from '../../../../core/games/survival/tables.ts';
  import Figure from '../../../ui/Figure.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Kbd from '../../../ui/Kbd.svelte';
  import { PLACE_ART, PRIZE_FIGURES } from '../art.ts';
  import { percentOf, SITES } from './geography.ts';
  import { noteOn } from './place-notes.ts';

  interface Props {
    place: PlaceId;
    state: RunState;
    chosen: boolean;
    onlook: () => void;
    ontravel: () => void;
  }

  const { place, state, chosen, onlook, ontravel }: Props = $props();
  const { figure, color, deep } = $derived(PLACE_ART[place]);
  const { left, top } = $derived(percentOf(SITES[place]));
  const closed = $derived(isClosed(state, place));
  const prize = $derived(isLair(place) ? LAIRS[place].prize : null);
  const note = $derived(noteOn(state, place));
</script>

<button
  type="button"
  class={['marker', { chosen }]}
  style:left
  style:top
  aria-disabled={closed}
  aria-current={state.place === place ? 'location' : undefined}
  onpointermove={onlook}
  onfocus={onlook}
  onclick={ontravel}
>
  <span class="medal" style:background-color={deep}>
    <Figure path={figure} {color} spent={closed} />
    {#if closed}
      <span class="stamp" aria-hidden="true">Cleared</span>
    {:else if prize}
      <span class="prize"><Icon path={PRIZE_FIGURES[prize]} size="70%" /></span>
    {/if}
  </span>
  <span class="plate notched">
    <span class="title">
      <span aria-hidden="true"><Kbd key={String(PLACE_IDS.indexOf(place) + 1)} /></span>
      <span class={['display', { soft: closed }]}>{PLACE_NAMES[place]}</span>
    </span>
    <span class={note.sure ? 'good' : 'soft'}>{note.text}</span>
  </span>
</button>

<style>
  .marker {
    position: absolute;
    display: grid;
    justify-items: center;
    outline: none;
    translate: -50% calc(var(--medal) / -2);
    white-space: nowrap;
  }

  .medal {
    position: relative;
    width: var(--medal);
    height: var(--medal);
    padding: calc(var(--medal) * 0.15);
    border: 2px solid var(--gold-line);
    border-radius: 50%;
    box-shadow:
      0 0 0 3px var(--ink),
      0 5px 0 3px #0004;
    transition: scale var(--t-hover) var(--ease-pop);
  }

  .chosen .medal {
    border-color: var(--gold-hi);
    outline: 4px solid var(--cinnabar);
    outline-offset: 7px;
    scale: 1.08;
  }

  .prize {
    position: absolute;
    top: -8%;
    right: -20%;
    display: grid;
    place-items: center;
    width: 46%;
    height: 46%;
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
  }

  .stamp {
    position: absolute;
    top: -1.1rem;
    left: 50%;
    padding: 0.2rem var(--s3);
    border: 1px solid var(--text);
    background: var(--cinnabar);
    box-shadow: 0 0 0 2px var(--cinnabar);
    font-weight: 700;
    letter-spacing: var(--track-caps);
    text-transform: uppercase;
    translate: -50%;
    rotate: -6deg;
    animation: stamp var(--t-screen) var(--ease-out);
  }

  .plate {
    display: grid;
    justify-items: center;
    margin-top: -0.55rem;
    padding: 0.3rem 1.1rem 0.4rem;
    box-shadow: 0 0 0 1px var(--ink);
  }

  .chosen .plate {
    border-color: var(--gold-hi);
  }

  .marker:focus-visible .plate {
    outline: var(--focus-ring);
    box-shadow: 0 0 0 6px var(--ink);
  }

  .title {
    display: flex;
    align-items: center;
    gap: var(--s2);
  }

  .display {
    font-size: var(--fs-name);
  }

  @keyframes stamp {
    from {
      opacity: 0;
      scale: 1.8;
    }
  }

  @container app (max-height: 45rem) or (max-width: 72rem) {
    .plate {
      padding: 0.2rem var(--s3) 0.25rem;
    }
  }
</style>
