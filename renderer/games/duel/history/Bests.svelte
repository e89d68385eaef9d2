<script lang="ts">
  import { DUEL, longestStreakOf, type ListedDuel } from '../../../../core/games/duel/run.ts';
  import { everyonesBests } from '../../../../core/runs/bests.ts';
  import { session } from '../../../shell/session.svelte.ts';
  import Panel from '../../../ui/Panel.svelte';
  import CreatureIcon from '../CreatureIcon.svelte';

  interface Props {
    /** Oldest first. */
    games: readonly ListedDuel[];
    onshow: (game: ListedDuel) => void;
  }

  const { games, onshow }: Props = $props();
  const bests = $derived(everyonesBests(DUEL, games, session.state.profiles));
</script>

<Panel heading="Personal bests" padding="var(--s2) var(--s4)">
  {#snippet aside()}<span class="soft">Longest streaks at the default settings</span>{/snippet}
  <ul>
    {#each bests as { listed: game } (game.key)}
      {const longest = $derived(longestStreakOf(game))}
      <li>
        <button
          type="button"
          onclick={() => {
            onshow(game);
          }}
        >
          <CreatureIcon kind={longest.champion.kind} size="2.25rem" />
          <b class="streak display">{longest.streak}</b>
          <span class="who">
            <b class="truncate">{game.run.player}</b>
            <span class="soft truncate">{longest.champion.title}</span>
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
