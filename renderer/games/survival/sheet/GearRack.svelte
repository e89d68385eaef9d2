<script lang="ts">
  import coins from 'game-icon:two-coins';
  import { isUpgrade, type Belongings } from '../../../../core/games/survival/belongings.ts';
  import { GEAR, gearFor, type Slot } from '../../../../core/games/survival/tables.ts';
  import { worldOf } from '../../../../core/games/survival/world.ts';
  import Figure from '../../../ui/Figure.svelte';
  import Heading from '../../../ui/Heading.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { t } from '../../../ui/text.ts';
  import { GEAR_FIGURES } from '../art.ts';

  interface Props {
    kind: Slot;
    held: Belongings;
  }

  const { kind, held }: Props = $props();
</script>

<div class="rack">
  <Heading text={t(`survival.sheet.${kind}`)}>
    {#snippet aside()}{const effect = $derived(t(`survival.sheet.${kind}.aside`))}<span
        class="effect truncate"
        title={effect}
      >
        {effect}
      </span>{/snippet}
  </Heading>
  <ul>
    {#each gearFor(kind) as gear (gear)}
      {const { bonus } = $derived(GEAR[gear])}
      {const price = $derived(worldOf(held).prices[gear])}
      {const isHeld = $derived(held[kind] === gear)}
      <li class={{ held: isHeld, soft: !isHeld }}>
        <div class="figure"><Figure path={GEAR_FIGURES[gear]} spent={!isHeld} /></div>
        <b>{t(`survival.gear.short.${gear}`)}</b>
        <b class="bonus">{kind === 'weapon' ? '+' : ''}{bonus}</b>
        {#if isHeld}
          <span class="good">{t('survival.sheet.held')}</span>
        {:else if !isUpgrade(held, gear)}
          <span>{t('survival.sheet.weaker')}</span>
        {:else if price !== undefined}
          <span>
            <Icon path={coins} size="1em" color="var(--gold)" label={t('survival.sheet.price')} />
            {price}
          </span>
        {:else}
          <span>{t('survival.sheet.not-sold')}</span>
        {/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  .effect {
    max-width: 6.6rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    text-align: center;
    gap: 0.375rem;
    margin-top: 0.375rem;
  }

  li {
    position: relative;
    display: grid;
    justify-items: center;
    padding: 1.2rem 0 0.375rem;
    border: var(--faint-line);
    border-radius: var(--r-chip);
    background: var(--ink);
  }

  .figure {
    width: 2.6rem;
    height: 2.6rem;
  }

  .bonus {
    position: absolute;
    top: 0.15rem;
    right: 0.35rem;
  }

  .held {
    border-color: var(--gold-hi);
    background: linear-gradient(#5a3519, var(--lacquer));
    box-shadow: inset 0 0 0 1px var(--gold-hi);
    color: var(--gold-hi);
  }

  @container app (max-height: 45rem) {
    li {
      padding-block: 0.5rem 0.2rem;
    }

    .figure {
      width: 2rem;
      height: 2rem;
      margin-right: var(--s3);
    }
  }
</style>
