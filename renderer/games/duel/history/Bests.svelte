<script lang="ts" generics="S extends Shape">
  import { everyonesBests, type Best } from '../../../../core/runs/bests.ts';
  import type { ListedRun, RunGame, Shape } from '../../../../core/runs/game.ts';
  import PlayerBadge from '../../../players/PlayerBadge.svelte';
  import { session } from '../../../shell/session.svelte.ts';
  import Panel from '../../../ui/Panel.svelte';
  import { t } from '../../../ui/text.ts';
  import CreatureIcon from '../CreatureIcon.svelte';
  import type { GameLine } from './lines.ts';

  interface Props {
    game: RunGame<S>;
    /** Oldest first. */
    games: readonly ListedRun<S>[];
    lineOf: (listed: ListedRun<S>) => GameLine;
    /** Under the player's name. */
    caption: (best: Best<S>) => string;
    /** Which games count. */
    remark: string;
    /** In place of an empty list. */
    advice: string;
    onshow: (listed: ListedRun<S>) => void;
  }

  const { game, games, lineOf, caption, remark, advice, onshow }: Props = $props();
  const bests = $derived(everyonesBests(game, games, session.state.profiles));
</script>

<Panel heading={t('duel.history.bests')} padding="var(--s2) var(--s4)">
  {#snippet aside()}<span class="soft">{remark}</span>{/snippet}
  <ul>
    {#each bests as best (best.listed.key)}
      {const { champion, streak, player } = $derived(lineOf(best.listed))}
      <li>
        <button type="button" onclick={() => onshow(best.listed)}>
          <CreatureIcon kind={champion.kind} size="2.25rem" />
          <b class="streak display">{streak}</b>
          <span class="who">
            <b class="truncate"><PlayerBadge name={player} size="1.25rem" /></b>
            <span class="soft truncate">{caption(best)}</span>
          </span>
        </button>
      </li>
    {:else}
      <li>{advice}</li>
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
