<script lang="ts">
  import gladius from 'game-icon:gladius';
  import dice from 'game-icon:rolling-dices';
  import type { Fight } from '../../../../core/games/duel/game.ts';
  import type { Side } from '../../../../core/shared/sides.ts';
  import FighterHeader from '../../../fight/FighterHeader.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Sentence from '../../../ui/Sentence.svelte';
  import CreatureIcon from '../CreatureIcon.svelte';
  import { kindName } from '../words.ts';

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

<FighterHeader {side} {name} kind={kindName(kind)} {color} {health} full={hitPoints}>
  {#snippet emblem()}<CreatureIcon {kind} {color} size="2.25rem" />{/snippet}
  <p>
    <Icon path={gladius} color="var(--gold)" /><Sentence
      key="duel.fight.strength"
      params={{ strength }}
    />
  </p>
  {#if rolled}<p>
      <Icon path={dice} color="var(--gold)" /><Sentence
        key="duel.fight.rolls"
        params={{ strength }}
      />
    </p>{/if}
</FighterHeader>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.375rem;
    color: var(--text-soft);
  }

  p :global(b) {
    color: var(--text);
  }
</style>
