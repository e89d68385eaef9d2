<script lang="ts">
  import type { DuelSummary } from '../../../../core/games/duel/summary.ts';
  import { formatDay, formatTimeOfDay } from '../../../../core/shared/time.ts';
  import CreatureIcon from '../CreatureIcon.svelte';

  interface Props {
    game: DuelSummary;
  }

  const { game }: Props = $props();
  const { record, longest } = $derived(game);
</script>

<div class="game">
  <CreatureIcon kind={longest.by.kind} size="2.25rem" />
  <span class="words">
    <b class="tabular">{formatDay(record.time)} {formatTimeOfDay(record.time)}</b>
    <span class="soft truncate">{record.player} · {longest.by.title}</span>
  </span>
  <span class="gold">Streak <b class="display">{longest.streak}</b></span>
</div>

<style>
  .game {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--s2);
  }

  .words {
    display: grid;
  }

  .display {
    font-size: var(--fs-name);
  }
</style>
