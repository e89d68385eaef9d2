<script lang="ts">
  import coins from 'game-icon:two-coins';
  import { priceOf, priceParts } from '../../../../core/games/campaign/changes.ts';
  import { whyNotOffer } from '../../../../core/games/campaign/legality.ts';
  import type { CampaignState, Offer, OffersPhase } from '../../../../core/games/campaign/state.ts';
  import ElementBadge from '../../../ui/ElementBadge.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Kbd from '../../../ui/Kbd.svelte';
  import Plaque from '../../../ui/Plaque.svelte';
  import { say, t } from '../../../ui/text.ts';
  import Parts from '../parts/Parts.svelte';
  import Ranks from '../parts/Ranks.svelte';
  import OfferTerms from './OfferTerms.svelte';
  import { offerLook } from './venues.ts';

  interface Props {
    state: CampaignState;
    phase: OffersPhase;
    offer: Offer;
    number: number;
    chosen: boolean;
    onclick: () => void;
  }

  const { state, phase, offer, number, chosen, onclick }: Props = $props();
  const id = $props.id();
  const { tables } = $derived(state);
  const { name, icon, color } = $derived(offerLook(tables, offer, phase.shrine));
  const [first] = $derived(offer.changes);
  const refusal = $derived(whyNotOffer(state, offer));
  const price = $derived(priceOf(state, offer));
  const tooDear = $derived(price > state.coins);
  const forSale = $derived(phase.picks === null && !offer.taken);
  const nameSize = $derived(
    `clamp(var(--fs-body), ${170 / Math.max(name.length, 10)}cqw, var(--fs-head))`,
  );
</script>

<li class={{ chosen, wide: phase.shrine }} style:--tone={color} style:--place={number}>
  <button
    type="button"
    aria-pressed={chosen}
    aria-label={name}
    aria-describedby="{id}-terms {id}-price {id}-refusal"
    data-passes-enter={chosen || undefined}
    title={refusal ? say(refusal) : undefined}
    {onclick}
  >
    <span class="picture rays">
      <span class="halo"></span>
      <span class="figure" data-picture><Figure path={icon} spent={offer.taken} /></span>
      <span class="top">
        {#if !phase.shrine}<Kbd key={`${number}`} />{/if}
        {#if first?.kind === 'recruit'}
          <span class="kind">
            <Ranks rank={first.rank} />
            <ElementBadge element={tables.heroes[first.hero].element} name="hidden" />
          </span>
        {:else if offer.kind === 'relic'}
          <b class="caps">{t('campaign-terms.offer.relic')}</b>
        {/if}
      </span>
      {#if refusal}
        <b class={['stamp caps', { taken: offer.taken }]}>
          {t(`campaign-scenes.stamp.${offer.taken ? 'taken' : tooDear ? 'dear' : 'closed'}`)}
        </b>
      {/if}
    </span>
    <span class="name" title={name}>
      <Plaque variant={chosen ? 'gold' : 'toned'} size={nameSize}>{name}</Plaque>
    </span>
    <span class="terms" id="{id}-terms">
      {#if first?.kind === 'recruit'}
        <span class="sr-only">
          {t('campaign-scenes.recruit', {
            element: t(`common.element.${tables.heroes[first.hero].element}`),
            rank: first.rank,
          })}
        </span>
      {/if}
      <OfferTerms {state} {offer} />
    </span>
  </button>
  {#if refusal}<span id="{id}-refusal" hidden>{say(refusal)}</span>{/if}
  {#if forSale}
    <b id="{id}-price" class={['price pointed display', { bad: tooDear, good: price === 0 }]}>
      {#if price === 0}
        {t('campaign-scenes.free')}
      {:else}
        <Icon path={coins} color="var(--gold)" />
        <Parts {tables} parts={priceParts(state, offer)}>
          {t('campaign-scenes.price', { price })}
        </Parts>
      {/if}
    </b>
  {/if}
</li>

<style>
  li {
    --tone-deep: color-mix(in srgb, var(--tone) 24%, var(--ink));
    position: relative;
    display: grid;
    flex: 0 1 15.5rem;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 0;
    container-type: inline-size;
    transition: translate var(--t-hover) var(--ease-out);
    animation: deal var(--t-screen) var(--ease-out) calc(var(--place) * 50ms) backwards;
  }

  li:hover,
  .chosen {
    translate: 0 -0.1875rem;
  }

  button {
    display: grid;
    grid-template: minmax(4.5rem, 1fr) auto minmax(43%, max-content) / minmax(0, 1fr);
    border: 1px solid color-mix(in srgb, var(--tone) 65%, var(--ink));
    border-radius: var(--r-card);
    outline-offset: 0.3125rem;
    background: var(--lacquer-fill);
    box-shadow: var(--shadow-card);
  }

  button:hover,
  .chosen button {
    border-color: var(--gold-hi);
  }

  .chosen button {
    box-shadow: var(--shadow-chosen);
  }

  .picture {
    position: relative;
    display: grid;
    place-items: center;
    margin-bottom: -0.5rem;
    container-type: size;
    border-radius: var(--r-card) var(--r-card) 0 0;
  }

  .halo,
  .figure {
    position: absolute;
    width: 76cqmin;
    height: 76cqmin;
  }

  .halo {
    border: 1px solid var(--tone);
    border-radius: var(--r-round);
    outline: 1px solid color-mix(in srgb, var(--tone) 35%, transparent);
    outline-offset: 0.25rem;
    background: linear-gradient(var(--tone), transparent);
    opacity: 0.55;
  }

  .figure {
    transition: scale var(--t-strike) var(--ease-pop);
  }

  .chosen .figure {
    scale: 1.1;
  }

  .top,
  .kind {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--s1);
  }

  .top {
    position: absolute;
    inset: 0.375rem 0.375rem auto;
    text-shadow: var(--shadow-text);
  }

  .name {
    z-index: 1;
    margin: 0 -0.1875rem;
  }

  .name > :global(*) {
    align-items: center;
    height: 2.25rem;
  }

  .terms {
    position: relative;
    display: grid;
  }

  .stamp {
    position: absolute;
    max-width: 94%;
    margin-top: var(--s5);
    padding: 0 var(--s2);
    border: 1px solid var(--text);
    border-radius: var(--r-chip);
    background: var(--cinnabar);
    box-shadow: 0 0 0 2px var(--ink);
    color: var(--text);
    rotate: -8deg;
  }

  .taken {
    background: var(--gold-fill);
    color: var(--ink);
    animation: stamp var(--t-screen) var(--ease-out);
  }

  .price {
    position: absolute;
    bottom: -1rem;
    left: 50%;
    display: flex;
    align-items: center;
    gap: var(--s1);
    width: max-content;
    height: 1.75rem;
    padding: 0 var(--s4);
    border: 1px solid var(--gold);
    background: var(--ground);
    box-shadow: 0 0 0 2px var(--ink);
    font-size: 1.125rem;
    translate: -50%;
    white-space: nowrap;
  }

  .wide {
    flex-basis: 54rem;
  }

  .wide button {
    grid-template: 'picture name' auto 'picture terms' minmax(0, 1fr) / 16rem minmax(0, 1fr);
  }

  .wide .picture {
    grid-area: picture;
    margin: 0;
    border-radius: var(--r-card) 0 0 var(--r-card);
  }

  .wide .name {
    margin: var(--s3) var(--s3) 0;
  }

  @keyframes deal {
    from {
      opacity: 0;
      translate: 0 1rem;
    }
  }

  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2.5;
    }
  }
</style>
