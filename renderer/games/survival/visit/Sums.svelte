<script lang="ts">
  import { playerBlow, monsterBlow, blowsToKill } from '../../../../core/games/survival/blows.ts';
  import { damageNow } from '../../../../core/games/survival/exchange.ts';
  import type { RunState, Visit } from '../../../../core/games/survival/state.ts';
  import { worldOf } from '../../../../core/games/survival/world.ts';
  import type { Side } from '../../../../core/shared/sides.ts';
  import { t } from '../../../ui/text.ts';
  import { playerSum, monsterSum, prizeName, traitText } from '../words.ts';

  /** One side's blow, with its sum. */
  interface Props {
    side: Side;
    state: RunState;
    visit: Visit;
  }

  const { side, state, visit }: Props = $props();
  const lair = $derived(worldOf(state).lairs[visit.lair]);
  const { health, reward, prize, trait } = $derived(lair);
</script>

<div class="sums {side}">
  {#if side === 'a'}
    <p class="notched">
      <b class="good">{t('survival.sums.yours', { damage: playerBlow(state, lair) })}</b>
      {playerSum(state, lair)}
    </p>
    <p class="notched">
      <b class="gold">{t('survival.sums.kill', { blows: blowsToKill(state, lair) })}</b>
      {t('survival.sums.health', { health })}
    </p>
  {:else}
    {const damage = $derived(damageNow({ ...state, visit }))}
    <p class="notched">
      <b class="bad">{t('survival.sums.its', { damage: monsterBlow(state, lair, damage) })}</b>
      {monsterSum(state, lair, [damage])}
    </p>
    {#if trait}
      <p class="notched"><b class="trait">{t(`winter.trait.${trait.id}`)}</b> {traitText(trait)}</p>
    {/if}
    <p class="notched">
      <b class="gold">
        {reward === 'loot' ? t('survival.sums.loot') : t('survival.sums.pays', { coins: reward })}
      </b>
      {prize ? t('survival.sums.prize', { prize: prizeName(prize) }) : t('survival.sums.no-prize')}
    </p>
  {/if}
</div>

<style>
  .sums {
    display: grid;
    justify-items: start;
    gap: var(--s2);
  }

  .b {
    justify-items: end;
  }

  p {
    display: grid;
    width: 12rem;
    padding: 0.4rem var(--s3);
    color: var(--text-soft);
  }

  .trait {
    color: var(--water);
  }
</style>
