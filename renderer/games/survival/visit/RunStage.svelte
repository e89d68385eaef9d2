<script lang="ts">
  import gladius from 'game-icon:gladius';
  import shield from 'game-icon:shield';
  import coins from 'game-icon:two-coins';
  import type { Snippet } from 'svelte';
  import { bonusOf } from '../../../../core/games/survival/belongings.ts';
  import { playerDamage } from '../../../../core/games/survival/blows.ts';
  import { damageNow } from '../../../../core/games/survival/exchange.ts';
  import type { Run } from '../../../../core/games/survival/run.ts';
  import { worldOf } from '../../../../core/games/survival/world.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import BattleLog from '../../../fight/BattleLog.svelte';
  import Crest from '../../../fight/Crest.svelte';
  import FighterHeader from '../../../fight/FighterHeader.svelte';
  import FightLayout from '../../../fight/FightLayout.svelte';
  import type { Playback } from '../../../fight/playback.svelte.ts';
  import Stage from '../../../fight/Stage.svelte';
  import Figure from '../../../ui/Figure.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { t } from '../../../ui/text.ts';
  import Tooltip from '../../../ui/Tooltip.svelte';
  import { CHARACTER_ART, PLACE_ART } from '../art.ts';
  import PrizeRow from '../sheet/PrizeRow.svelte';
  import { armorReason, characterName, monsterName, placeName, weaponReason } from '../words.ts';
  import GroupLine from './GroupLine.svelte';
  import MomentCard from './MomentCard.svelte';
  import { momentIndex, momentOf } from './moments.ts';
  import { fightersOf, logOf, strikesOf } from './staging.ts';
  import { steady } from './steady.svelte.ts';
  import Sums from './Sums.svelte';
  import { encounterFrom, encounterStart, type Cue } from './timeline.ts';

  /** A run at one cue, for play and for replays alike. */
  interface Props {
    run: Run;
    cues: readonly Cue[];
    /** Of the latest cue that playback has passed. */
    index: number;
    playback: Playback;
    controls: Snippet;
  }

  const { run, cues, index, playback, controls }: Props = $props();
  const character = $derived(run.setup.character);
  const { state } = $derived(itemAt(cues, index));
  const { lairs, lastDay } = $derived(worldOf(state));
  const start = $derived(encounterStart(cues, index));
  const encounter = $derived(encounterFrom(cues, start));
  const fighters = $derived(fightersOf(character, encounter));
  const strikes = $derived(strikesOf(character, encounter));
  const entries = $derived(logOf(character, cues));
  const met = $derived(itemAt(cues, start).state.visit);
  const monsterHealth = $derived(
    cues.slice(start, index + 1).findLast((cue) => cue.state.visit)?.state.visit?.monsterHealth ??
      0,
  );
  const carded = steady(() => momentIndex(character, cues.slice(0, index + 1)));
  const moment = $derived(
    carded.current < 0 ? undefined : momentOf(character, itemAt(cues, carded.current)),
  );
</script>

{#snippet stat(icon: string, label: string, value: number, reason?: string)}
  {#snippet face()}
    <span class="soft"><Icon path={icon} color="var(--gold)" /> {label}</span>
    <b>{value}</b>
  {/snippet}
  <span>
    {#if reason}<Tooltip tip={reason}>{@render face()}</Tooltip>{:else}{@render face()}{/if}
  </span>
{/snippet}

<FightLayout {controls}>
  {#snippet header(side)}
    {#if side === 'a'}
      <FighterHeader
        {side}
        name={run.setup.name}
        kind={characterName(character)}
        color={CHARACTER_ART[character].color}
        health={state.health}
        full={state.character.health}
      >
        {@render stat(gladius, t('survival.stat.damage'), playerDamage(state), weaponReason(state))}
        {@render stat(shield, t('survival.stat.blocks'), bonusOf(state.armor), armorReason(state))}
        {@render stat(coins, t('survival.stat.coins'), state.money)}
      </FighterHeader>
    {:else if met}
      <FighterHeader
        {side}
        name={monsterName(lairs[met.lair])}
        kind={t('survival.visit.of', { index: met.killed + 1, group: met.group })}
        color={fighters.b.color}
        health={monsterHealth}
        full={met.monsterHealth}
      >
        {@render stat(
          gladius,
          t('survival.stat.damage'),
          damageNow({ ...state, visit: { ...met, monsterHealth } }),
        )}
      </FighterHeader>
    {:else}
      <div></div>
    {/if}
  {/snippet}
  {#snippet crest()}
    {const { figure, color } = $derived(PLACE_ART[state.place])}
    <Crest
      label={lastDay
        ? t('winter.day-of', { day: state.days, last: lastDay })
        : t('survival.visit.day', { day: state.days })}
    >
      <Figure path={figure} {color} size="2.5rem" />
      <b class="display place" style:color>{placeName(state.place)}</b>
    </Crest>
  {/snippet}
  {#snippet stage()}
    <Stage {playback} {fighters} {strikes} />
    {#key carded.current}
      {#if moment}<div class="card"><MomentCard {moment} /></div>{/if}
    {/key}
  {/snippet}
  {#snippet aside(side)}
    {#if met}<Sums {side} {state} visit={{ ...met, monsterHealth }} />{/if}
  {/snippet}
  {#snippet bench()}
    <div class="bench">
      <PrizeRow prizes={state.prizes} />
      {#if met}<GroupLine visit={met} lair={lairs[met.lair]} slain={monsterHealth === 0} />{/if}
    </div>
  {/snippet}
  {#snippet log()}<BattleLog {playback} {entries} />{/snippet}
</FightLayout>

<style>
  .place {
    font-size: var(--fs-name);
  }

  .card {
    position: absolute;
    inset: auto 0 12%;
  }

  .bench {
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: 4rem;
  }
</style>
