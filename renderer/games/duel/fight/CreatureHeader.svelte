<script lang="ts">
  import gladius from 'game-icon:gladius';
  import dice from 'game-icon:rolling-dices';
  import type { Fight } from '../../../../core/games/duel/game.ts';
  import { KIND_NAMES } from '../../../../core/games/duel/rules.ts';
  import type { Side } from '../../../../core/shared/sides.ts';
  import FighterHeader from '../../../fight/FighterHeader.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import CreatureIcon from '../CreatureIcon.svelte';

  interface Props {
    fight: Fight;
    side: Side;
    color: string;
    health: number;
  }

  const { fight, side, color, health }: Props = $props();
  const { name, kind } = $derived(fight.fighters[side]);
  const { strength, hitPoints, rolled } = $derived(fight.settings);
</script>

<FighterHeader {side} {name} kind={KIND_NAMES[kind]} {color} {health} full={hitPoints}>
  {#snippet emblem()}<CreatureIcon {kind} {color} size="2.25rem" />{/snippet}
  <p><Icon path={gladius} color="var(--gold)" /> Strength <b>{strength}</b></p>
  {#if rolled}<p><Icon path={dice} color="var(--gold)" /> Rolls <b>1 to {strength}</b></p>{/if}
</FighterHeader>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.375rem;
    color: var(--text-soft);
  }

  b {
    color: var(--text);
  }
</style>
