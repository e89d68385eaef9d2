<script lang="ts">
  import { longestStreakOf, type ListedDuel } from '../../../../core/games/duel/run.ts';
  import { formatDay, formatTimeOfDay } from '../../../../core/shared/time.ts';
  import CreatureIcon from '../CreatureIcon.svelte';

  interface Props {
    game: ListedDuel;
  }

  const { game }: Props = $props();
  const { run } = $derived(game);
  const longest = $derived(longestStreakOf(game));
</script>

<div class="game">
  <CreatureIcon kind={longest.champion.kind} size="2.25rem" />
  <span class="words">
    <b class="tabular">{formatDay(run.played)} {formatTimeOfDay(run.played)}</b>
    <span class="soft truncate">{run.player} · {longest.champion.title}</span>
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
