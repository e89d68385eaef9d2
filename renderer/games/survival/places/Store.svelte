<script lang="ts">
  import coins from 'game-icon:two-coins';
  import { purchase } from '../../../../core/games/survival/belongings.ts';
  import { GEAR_IDS, type GearId } from '../../../../core/games/survival/tables.ts';
  import { worldOf } from '../../../../core/games/survival/world.ts';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { numberKeys, useKeys } from '../../../ui/keys.svelte.ts';
  import { playSound } from '../../../ui/sound/sound.ts';
  import { t } from '../../../ui/text.ts';
  import Advice from '../Advice.svelte';
  import HintButton from '../HintButton.svelte';
  import type { LiveRun } from '../live-run.svelte.ts';
  import { gearName } from '../words.ts';
  import Ware from './Ware.svelte';

  interface Props {
    live: LiveRun;
    ondone: () => void;
  }

  const { live, ondone }: Props = $props();
  /** Buying takes two different presses, so that the one that opened the store cannot buy by being repeated. */
  let chosen = $state<GearId>();

  function choose(gear: GearId): void {
    const sale = purchase(live.state, gear);
    chosen = sale.ok ? gear : undefined;
    live.refusal = sale.ok ? undefined : sale.error;
    playSound(sale.ok ? 'pick' : 'error');
  }

  async function buy(gear: GearId): Promise<void> {
    if (await live.act(gear)) playSound('coin');
    chosen = undefined;
  }

  useKeys(() => [numberKeys(GEAR_IDS, t('survival.store.key'), choose)]);
</script>

<div class="store">
  <div class="top">
    <p class="purse notched display">
      <Icon path={coins} color="var(--gold)" />
      {t('survival.coins', { coins: live.state.money })}
    </p>
    <Advice {live} />
  </div>
  <ul aria-label={t('survival.store.wares')}>
    {#each GEAR_IDS as gear (gear)}
      <Ware {gear} state={live.state} chosen={gear === chosen} onchoose={() => choose(gear)} />
    {/each}
  </ul>
  <div class="foot">
    <HintButton {live} />
    {#if chosen}
      {const gear = $derived(chosen)}
      {const label = $derived(
        t('survival.store.buy', {
          gear: gearName(gear),
          price: worldOf(live.state).prices[gear] ?? 0,
        }),
      )}
      <div class="till">
        {#key gear}
          <Button
            variant="primary"
            hint="Enter"
            title={label}
            autofocus
            onclick={() => void buy(gear)}
          >
            {label}
          </Button>
        {/key}
      </div>
    {:else}
      <p class="legend soft">{t('survival.store.legend')}</p>
    {/if}
    <Button hint="Escape" onclick={ondone}>{t('survival.to-map')}</Button>
  </div>
</div>

<style>
  .store {
    display: grid;
    grid-template: 1fr auto auto / minmax(0, 1fr);
    gap: var(--s3);
  }

  .top,
  .foot {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: var(--s3);
  }

  .foot {
    align-items: center;
    height: 3.1rem;
  }

  .till {
    min-width: 0;
  }

  .legend {
    line-height: 1.2;
    text-align: center;
    align-self: center;
    padding: var(--s1) var(--s3);
    border-radius: var(--r-chip);
    background: var(--ink);
  }

  .purse {
    padding: var(--s1) var(--s4);
    font-size: var(--fs-name);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--s3);
  }
</style>
