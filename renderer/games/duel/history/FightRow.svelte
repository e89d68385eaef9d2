<script lang="ts">
  import type { Fight } from '../../../../core/games/duel/game.ts';
  import { SIDES } from '../../../../core/shared/sides.ts';
  import Button from '../../../ui/Button.svelte';
  import CreatureIcon from '../CreatureIcon.svelte';

  interface Props {
    fight: Fight;
    onreplay: () => void;
  }

  const { fight, onreplay }: Props = $props();
</script>

<div class="fight">
  <b class="display gold">{fight.number}</b>
  {#each SIDES as side (side)}
    {const { kind, title, hitPoints } = $derived(fight.fighters[side])}
    {const won = $derived(side === fight.winner)}
    <CreatureIcon {kind} size="2.5rem" spent={!won} />
    <p>
      <b class="truncate" {title}>{title}</b>
      <span class={won ? 'good' : 'bad'}>
        {won ? `Won, ${fight.champion.hitPoints} of ${hitPoints} left` : 'Destroyed'}
      </span>
    </p>
  {/each}
  <Button size="small" onclick={onreplay}>
    Watch<span class="sr-only">&nbsp;fight {fight.number}</span>
  </Button>
</div>

<style>
  .fight {
    display: grid;
    grid-template-columns: 2rem repeat(2, auto minmax(0, 1fr)) auto;
    align-items: center;
    gap: var(--s2);
    padding: var(--s2);
    border-bottom: var(--faint-line);
  }

  .display {
    font-size: var(--fs-name);
  }

  p {
    display: grid;
  }
</style>
