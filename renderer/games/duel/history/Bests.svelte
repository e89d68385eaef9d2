<script lang="ts">
  import { duelBests, type DuelSummary } from '../../../../core/games/duel/summary.ts';
  import Panel from '../../../ui/Panel.svelte';
  import CreatureIcon from '../CreatureIcon.svelte';

  interface Props {
    /** Newest first. */
    games: readonly DuelSummary[];
    onshow: (game: DuelSummary) => void;
  }

  const { games, onshow }: Props = $props();
  const bests = $derived(duelBests(games.toReversed()));
</script>

<Panel heading="Personal bests" padding="var(--s2) var(--s4)">
  {#snippet aside()}<span class="soft">Longest streaks at the default settings</span>{/snippet}
  <ul>
    {#each bests as game (game.record.seed)}
      <li>
        <button
          type="button"
          onclick={() => {
            onshow(game);
          }}
        >
          <CreatureIcon kind={game.longest.by.kind} size="2.25rem" />
          <b class="streak display">{game.longest.streak}</b>
          <span class="who">
            <b class="truncate">{game.record.player}</b>
            <span class="soft truncate">{game.longest.by.title}</span>
          </span>
        </button>
      </li>
    {:else}
      <li>Play a duel at the default settings to set one.</li>
    {/each}
  </ul>
</Panel>

<style>
  ul {
    display: flex;
    gap: 0 var(--s4);
    margin: calc(var(--s1) * -1) 0 0;
    padding: 0;
    flex-wrap: wrap;
    max-height: 6rem;
    overflow-y: auto;
    list-style: none;
  }

  button {
    display: flex;
    align-items: center;
    gap: var(--s2);
    padding: 0.125rem var(--s2);
    border-radius: var(--r-chip);
    outline-offset: -3px;
  }

  button:hover {
    background: var(--lacquer-hi);
  }

  .streak {
    color: var(--gold-hi);
    font-size: var(--fs-screen);
  }

  .who {
    display: grid;
    max-width: 12rem;
    text-align: left;
  }
</style>
