<script lang="ts">
  import { formatChance } from '../../../../core/shared/numbers.ts';
  import { chanceToClear } from '../../../../core/games/survival/analysis/clear-chance.ts';
  import { bonusOf, pickUp, purchase } from '../../../../core/games/survival/belongings.ts';
  import { playerDamage } from '../../../../core/games/survival/blows.ts';
  import { isClosed, type RunState } from '../../../../core/games/survival/state.ts';
  import {
    GEAR,
    GEAR_IDS,
    LAIR_IDS,
    PLACE_NAMES,
    type GearId,
  } from '../../../../core/games/survival/tables.ts';
  import Button from '../../../ui/Button.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import { GEAR_FIGURES } from '../art.ts';

  interface Props {
    gear: GearId;
    state: RunState;
    onbuy: () => void;
  }

  const { gear, state, onbuy }: Props = $props();
  const id = $props.id();
  const { name, slot, bonus, price } = $derived(GEAR[gear]);
  const sale = $derived(purchase(state, gear));
  const equipped = $derived(pickUp(state, { kind: 'gear', gear }));
  const held = $derived(state[slot] === gear);
  const odds = $derived(
    LAIR_IDS.filter((lair) => !isClosed(state, lair)).map((lair) => ({
      place: PLACE_NAMES[lair],
      from: formatChance(chanceToClear(state, lair).overall),
      to: formatChance(chanceToClear(equipped, lair).overall),
    })),
  );

  function statOf(player: RunState): number {
    return slot === 'weapon' ? playerDamage(player) : bonusOf(player.armor);
  }
</script>

<li class={['ware notched', { held }]}>
  <div class="head">
    <div class="picture rays">
      <Figure path={GEAR_FIGURES[gear]} spent={equipped === state && !held} />
    </div>
    <div>
      <h2>{name}</h2>
      <p class="soft">
        {#if equipped === state}
          {slot === 'weapon' ? 'Adds' : 'Blocks'} {bonus} damage
        {:else}
          {slot === 'weapon' ? 'Damage' : 'Blocks'}
          {statOf(state)} → <b class="good">{statOf(equipped)}</b>
        {/if}
      </p>
    </div>
  </div>
  <dl class="soft tabular" style:--rows={odds.length}>
    {#if equipped !== state}
      {#each odds as { place, from, to } (place)}
        <dt>{place}<span class="sr-only">, chance to clear</span></dt>
        <dd>
          {from}
          {#if to !== from}→ <b class="good">{to}</b>{/if}
        </dd>
      {/each}
    {/if}
  </dl>
  <div class="till">
    {#if !sale.ok}<p {id} class={held ? 'good' : 'bad'}>{sale.error.message}</p>{/if}
    <Button
      size="small"
      wide
      variant={sale.ok ? 'primary' : 'secondary'}
      hint={String(GEAR_IDS.indexOf(gear) + 1)}
      aria-disabled={!sale.ok}
      aria-describedby={sale.ok ? undefined : id}
      onclick={onbuy}
    >
      Buy <span class="sr-only">the {name}</span> for {price}
    </Button>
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
