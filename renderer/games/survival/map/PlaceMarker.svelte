<script lang="ts">
  import { chanceToClear } from '../../../../core/games/survival/analysis/clear-chance.ts';
  import { isClosed, type RunState } from '../../../../core/games/survival/state.ts';
  import { PLACE_IDS, isLair, type PlaceId } from '../../../../core/games/survival/tables.ts';
  import { worldOf } from '../../../../core/games/survival/world.ts';
  import Figure from '../../../ui/Figure.svelte';
  import { formatChance } from '../../../ui/format.ts';
  import Icon from '../../../ui/Icon.svelte';
  import Kbd from '../../../ui/Kbd.svelte';
  import { t } from '../../../ui/text.ts';
  import { PLACE_ART, PRIZE_FIGURES } from '../art.ts';
  import { placeName, prizeName, monsterName } from '../words.ts';
  import { percentOf, type Geography } from './geography.ts';

  interface Props {
    geography: Geography;
    place: PlaceId;
    state: RunState;
    chosen: boolean;
    onlook: () => void;
    ontravel: () => void;
  }

  const { geography, place, state, chosen, onlook, ontravel }: Props = $props();
  const { figure, color, deep } = $derived(PLACE_ART[place]);
  const { left, top } = $derived(percentOf(geography, place));
  const closed = $derived(isClosed(state, place));
  const prize = $derived(isLair(place) ? worldOf(state).lairs[place].prize : null);
  const odds = $derived(isLair(place) && !closed ? chanceToClear(state, place).overall : undefined);
  const note = $derived.by(() => {
    if (!isLair(place))
      return t(place === 'safe-house' ? 'survival.map.note.rest' : 'survival.map.note.store');
    if (!odds) return t('survival.map.note.closed', { prize: prize ? prizeName(prize) : '' });
    const lair = worldOf(state).lairs[place];
    return t('survival.map.note.lair', {
      monsters: monsterName(lair, lair.largestGroup),
      chance: formatChance(odds),
    });
  });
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
      <span class="stamp" aria-hidden="true">{t('survival.map.cleared')}</span>
    {:else if prize}
      <span class="prize"><Icon path={PRIZE_FIGURES[prize]} size="70%" /></span>
    {/if}
  </span>
  <span class="plate notched">
    <span class="title">
      <span aria-hidden="true"><Kbd key={String(PLACE_IDS.indexOf(place) + 1)} /></span>
      <span class={['display', { soft: closed }]}>{placeName(place)}</span>
    </span>
    <span class={odds?.certain && odds.value === 1 ? 'good' : 'soft'}>{note}</span>
  </span>
</button>

<style>
  .marker {
    position: absolute;
    display: grid;
    justify-items: center;
    outline: none;
    translate: -50% calc(var(--medal) / -2);
    width: max-content;
    max-width: 31%;
    text-align: center;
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
