<script lang="ts">
  import { accept, needsHero, priceOf } from '../../../../core/games/campaign/changes.ts';
  import type { HeroId } from '../../../../core/games/campaign/content/heroes.ts';
  import { whyNotOffer } from '../../../../core/games/campaign/legality.ts';
  import type { CampaignShape } from '../../../../core/games/campaign/run.ts';
  import type { Offer, OffersPhase } from '../../../../core/games/campaign/state.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import type { LiveRun } from '../../../runs/live-run.svelte.ts';
  import { announce } from '../../../ui/announce.ts';
  import ConfirmDialog from '../../../ui/ConfirmDialog.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import KeyedButton from '../../../ui/KeyedButton.svelte';
  import { numberKeys, useKeys } from '../../../ui/keys.svelte.ts';
  import MainButton from '../../../ui/MainButton.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import { say, t } from '../../../ui/text.ts';
  import RunFrame from '../parts/RunFrame.svelte';
  import Warband from '../parts/Warband.svelte';
  import { nameOf } from '../terms.ts';
  import { prepareFlight } from './flight.ts';
  import HeroChoice from './HeroChoice.svelte';
  import OfferCard from './OfferCard.svelte';
  import { offerLook, VENUES } from './venues.ts';

  interface Props {
    live: LiveRun<CampaignShape>;
    phase: OffersPhase;
  }

  const { live, phase }: Props = $props();
  const run = $derived(live.state);
  const { venue, shrine, offers, picks, mayLeave } = $derived(phase);
  const { scene, host, color } = $derived(VENUES[venue]);
  let cards = $state<HTMLElement>();
  let band = $state<HTMLElement>();
  let picked = $state<number>();
  let asking = $state<'hero' | 'leave'>();

  const place = $derived(offers.length === 1 ? 0 : picked);
  const offer = $derived(place === undefined ? undefined : offers[place]);
  const refusal = $derived(offer && whyNotOffer(run, offer));
  const open = $derived(offers.filter((one) => !whyNotOffer(run, one)));
  const preview = $derived(
    offer && !refusal && !needsHero(run, offer) ? accept(run, offer).state : undefined,
  );
  const title = $derived(
    venue === 'reward'
      ? t('campaign-scenes.reward.title', { picks: picks ?? 1 })
      : t(`campaign-scenes.${venue}.title`),
  );
  const speech = $derived.by(() => {
    if (shrine) return t(`campaign-lore.shrine.${shrine}.text`);
    if (venue === 'gift' || venue === 'spoils' || venue === 'shrine') {
      return t(`campaign-scenes.${venue}.line`);
    }
    const served = offers.some(({ taken }) => taken);
    return t(`campaign-scenes.${venue}.line`, { moment: served ? 'served' : `land${run.act + 1}` });
  });
  const action = $derived.by(() => {
    if (!offer) return t('campaign-scenes.choose');
    if (shrine) return t('campaign-scenes.strike');
    const price = priceOf(run, offer);
    return price > 0 ? t('campaign-scenes.pay', { price }) : t('campaign-scenes.take');
  });

  function choose(index: number): void {
    picked = index;
    cards?.children[index]?.querySelector('button')?.focus();
    playSound('pick');
  }

  function step({ key }: KeyboardEvent): void {
    const next = key === 'ArrowRight' ? (place ?? -1) + 1 : (place ?? 0) - 1;
    if (offers.length > 0) choose((next + offers.length) % offers.length);
  }

  function confirm(): void {
    if (!offer || refusal) {
      playSound('error');
      announce(refusal ? say(refusal) : action);
    } else if (needsHero(run, offer)) asking = 'hero';
    else void take();
  }

  /** The plates of the heroes that an offer changes, or else the purse. */
  function receiversOf({ changes }: Offer, hero?: HeroId): Element[] {
    const plates = [...(band?.querySelectorAll('li') ?? [])];
    const { warband } = run;
    if (changes.some(({ kind }) => kind === 'recruit')) {
      return [itemAt(plates, warband.length - (hero ? 1 : 0))];
    }
    if (changes.some((change) => 'who' in change && change.who === 'all')) {
      return plates.slice(0, warband.length);
    }
    if (hero) return plates.filter((_, index) => warband[index]?.id === hero);
    return [...document.querySelectorAll('.purse')];
  }

  async function take(hero?: HeroId): Promise<void> {
    if (!offer || place === undefined) return;
    // Read now: once the action is saved, this screen may be gone.
    const { name } = offerLook(run.tables, offer, shrine);
    const news = hero
      ? t('campaign-scenes.taken.hero', { name, hero: nameOf(run.tables, hero) })
      : t('campaign-scenes.taken', { name });
    const picture = cards?.children[place]?.querySelector('[data-picture] svg');
    const fly = picture && prepareFlight(picture, receiversOf(offer, hero));
    const paid = priceOf(run, offer) > 0;
    const sound = offer.kind === 'relic' || shrine ? 'prize' : 'loot';
    asking = undefined;
    const taken = await live.act({ type: 'take', offer: place, ...(hero && { hero }) });
    if (!taken) return;
    picked = undefined;
    fly?.();
    if (paid) playSound('coin');
    playSound(sound);
    announce(news);
    announce(t('campaign-scenes.purse', { coins: taken.state.coins, lives: taken.state.lives }));
  }

  function leave(): void {
    const leavesAGift = !shrine && open.some((one) => priceOf(run, one) === 0);
    if (leavesAGift && asking !== 'leave') return void (asking = 'leave');
    playSound('lock');
    void live.act({ type: 'leave' });
  }

  useKeys(() => [
    numberKeys(offers, t('campaign-scenes.choose'), (_, index) => choose(index)),
    { keys: ['ArrowLeft', 'ArrowRight'], label: t('campaign-scenes.choose'), run: step },
  ]);
</script>

<RunFrame
  {live}
  {title}
  {scene}
  lessons={venue === 'reward' ? ['reward'] : picks === null ? ['stop'] : []}
>
  <ul bind:this={cards} class={['cards', { shrine }]} aria-label={t('campaign-scenes.offers')}>
    {#each offers as one, index (index)}
      <OfferCard
        state={run}
        {phase}
        offer={one}
        number={index + 1}
        chosen={place === index}
        onclick={() => (picked === index && !shrine ? confirm() : choose(index))}
      />
    {/each}
  </ul>
  <div class="counter notched">
    <span class="host"><Figure path={host} {color} /></span>
    <p>
      {#if refusal}
        <b class="bad">{say(refusal)}</b>
      {:else}
        <b class="caps">{t(`campaign-scenes.${venue}.host`)}</b>
        <span class="speech">{speech}</span>
      {/if}
    </p>
    {#if mayLeave}
      <KeyedButton
        key="l"
        label={t(shrine ? 'campaign-scenes.decline' : 'campaign-scenes.leave')}
        primary={open.length === 0}
        onclick={leave}
      />
    {/if}
    {#if open.length > 0}
      <div class="take">
        <MainButton label={action} size="medium" ready={refusal === null} onclick={confirm} />
      </div>
    {/if}
  </div>
  <div bind:this={band}><Warband state={run} after={preview} /></div>
</RunFrame>

{#if asking === 'hero' && offer && place !== undefined}
  <HeroChoice
    {run}
    {offer}
    {place}
    ontake={(hero) => void take(hero)}
    onclose={() => (asking = undefined)}
  />
{:else if asking === 'leave'}
  <ConfirmDialog
    title={t('campaign-scenes.leave.title')}
    message={t('campaign-scenes.leave.text')}
    confirmLabel={t('campaign-scenes.leave.confirm')}
    onconfirm={leave}
    oncancel={() => (asking = undefined)}
  />
{/if}

<style>
  .cards {
    display: flex;
    flex: 0 1 23rem;
    justify-content: center;
    gap: clamp(var(--s3), 1.4vw, var(--s5));
    min-height: 0;
    margin-block: auto;
    padding: var(--s1) var(--s1) var(--s4);
  }

  .shrine {
    flex-basis: 20rem;
  }

  .counter {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--s3);
    min-height: 4.75rem;
    padding: var(--s1) var(--s3) var(--s1) var(--s2);
  }

  .host {
    flex: none;
    align-self: end;
    width: 5rem;
    height: 5rem;
    margin-top: -1rem;
    z-index: 1;
  }

  p {
    display: grid;
    flex: 1;
    font-size: var(--fs-lead);
    line-height: 1.2;
  }

  .speech {
    font-family: var(--font-display);
    font-size: 1.0625rem;
    font-weight: 700;
  }

  .take {
    flex: none;
    min-width: 14rem;
  }
</style>
