<script lang="ts">
  import coins from 'game-icon:two-coins';
  import { chanceToClear } from '../../../../core/games/survival/analysis/clear-chance.ts';
  import { bonusOf, pickUp, purchase } from '../../../../core/games/survival/belongings.ts';
  import { playerDamage } from '../../../../core/games/survival/blows.ts';
  import { isClosed, type RunState } from '../../../../core/games/survival/state.ts';
  import { GEAR, GEAR_IDS, LAIR_IDS, type GearId } from '../../../../core/games/survival/tables.ts';
  import { worldOf } from '../../../../core/games/survival/world.ts';
  import Button from '../../../ui/Button.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import { formatChance } from '../../../ui/format.ts';
  import Sentence from '../../../ui/Sentence.svelte';
  import { t, say } from '../../../ui/text.ts';
  import { GEAR_FIGURES } from '../art.ts';
  import { placeName, gearName } from '../words.ts';

  interface Props {
    gear: GearId;
    state: RunState;
    chosen: boolean;
    onchoose: () => void;
  }

  const { gear, state, chosen, onchoose }: Props = $props();
  const id = $props.id();
  const { slot, bonus } = $derived(GEAR[gear]);
  const price = $derived(worldOf(state).prices[gear]);
  const sale = $derived(purchase(state, gear));
  const equipped = $derived(pickUp(state, { kind: 'gear', gear }));
  const held = $derived(state[slot] === gear);
  const isOnOffer = $derived(equipped !== state && price !== undefined);
  const odds = $derived(
    LAIR_IDS.filter((lair) => !isClosed(state, lair)).map((lair) => ({
      lair,
      from: chanceToClear(state, lair).overall,
      to: chanceToClear(equipped, lair).overall,
    })),
  );

  function statOf(player: RunState): number {
    return slot === 'weapon' ? playerDamage(player) : bonusOf(player.armor);
  }
</script>

<li class={['ware notched', { held, chosen }]}>
  <div class="head">
    <div class="picture rays">
      <Figure path={GEAR_FIGURES[gear]} spent={!isOnOffer && !held} />
    </div>
    <div>
      <h2>{gearName(gear)}</h2>
      <p class="soft">
        {#if isOnOffer}
          <Sentence
            key="survival.store.change"
            params={{ slot, from: statOf(state), to: statOf(equipped) }}
          >
            {#snippet b(text)}<b class="good">{text}</b>{/snippet}
          </Sentence>
        {:else}
          {t('survival.store.adds', { slot, bonus })}
        {/if}
      </p>
    </div>
  </div>
  <dl class="soft tabular" style:--rows={odds.length}>
    {#if isOnOffer}
      {#each odds as { lair, from, to } (lair)}
        <dt>
          <span aria-hidden="true">{placeName(lair)}</span>
          <span class="sr-only">{t('survival.store.chance', { place: placeName(lair) })}</span>
        </dt>
        <dd>
          {formatChance(from)}
          {#if to.value !== from.value}→ <b class="good">{formatChance(to)}</b>{/if}
        </dd>
      {/each}
    {/if}
  </dl>
  <div class="till">
    {#if !sale.ok}<p {id} class={held ? 'good' : 'bad'}>{say(sale.error)}</p>{/if}
    {#if price !== undefined}
      <Button
        size="small"
        wide
        icon={coins}
        label={t('survival.store.choose', { gear: gearName(gear), coins: price })}
        hint={String(GEAR_IDS.indexOf(gear) + 1)}
        aria-pressed={chosen}
        aria-disabled={!sale.ok}
        aria-describedby={sale.ok ? undefined : id}
        onclick={onchoose}
      >
        {t('survival.coins', { coins: price })}
      </Button>
    {/if}
  </div>
</li>

<style>
  .ware {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: var(--s2);
    padding: var(--s3);
  }

  .held {
    border-color: var(--gold-hi);
    background: linear-gradient(#4a2d1a, var(--lacquer));
  }

  .chosen {
    border-color: var(--gold-hi);
    background: linear-gradient(#5a1d12, var(--lacquer));
  }

  .head {
    display: flex;
    align-items: center;
    gap: var(--s3);
  }

  .picture {
    flex: none;
    width: 5rem;
    height: 5rem;
    padding: var(--s1);
    border: var(--hairline);
  }

  .held .picture {
    animation: acquire 420ms var(--ease-pop);
  }

  h2 {
    font-size: var(--fs-head);
  }

  dl {
    display: grid;
    grid-template: repeat(var(--rows), 1lh) / auto 1fr;
  }

  dd {
    text-align: right;
  }

  .till {
    display: grid;
    align-content: end;
    gap: var(--s1);
    min-height: calc(2.25rem + 1lh);
    text-align: center;
  }

  @keyframes acquire {
    from {
      scale: 1.35;
    }
  }

  @container app (max-height: 45rem) or (max-width: 79rem) {
    .ware {
      gap: var(--s1);
      padding-block: 0.6rem;
    }

    .picture {
      width: 3.25rem;
      height: 3.25rem;
    }

    h2 {
      font-size: var(--fs-name);
    }
  }
</style>
