<script lang="ts">
  import PlayerBadge from '../../../players/PlayerBadge.svelte';
  import Sentence from '../../../ui/Sentence.svelte';
  import CreatureIcon from '../CreatureIcon.svelte';
  import { titleOf } from '../words.ts';
  import { formatMoment } from '../../../ui/format.ts';
  import type { GameLine } from './lines.ts';

  interface Props {
    game: GameLine;
  }

  const { game }: Props = $props();
  const { played, player, streak, champion } = $derived(game);
</script>

<div class="game">
  <CreatureIcon kind={champion.kind} size="2.25rem" spent={streak === 0} />
  <span class="words">
    <b class="tabular">{formatMoment(played)}</b>
    <span class="who soft">
      <PlayerBadge name={player} size="1.25rem" bare /><span class="truncate">
        {player} · {titleOf(champion)}
      </span>
    </span>
  </span>
  <span class="streak gold">
    <Sentence key="duel.history.streak" params={{ streak }}>
      {#snippet b(text)}<b class="display">{text}</b>{/snippet}
    </Sentence>
  </span>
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

  .streak {
    display: grid;
    justify-items: center;
    line-height: 1.1;
  }

  .who {
    display: flex;
    gap: 0.375em;
    min-width: 0;
  }

  .display {
    font-size: var(--fs-name);
  }
</style>
