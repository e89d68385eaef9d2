<script lang="ts" generics="S extends Shape">
  import type { Snippet } from 'svelte';
  import { bestsOf, runsBy, type Best } from '../../core/runs/bests.ts';
  import type { ListedRun, RunGame, Shape } from '../../core/runs/game.ts';
  import { session } from '../shell/session.svelte.ts';

  /** The signed-in player's bests, in a row above a game's History. */
  interface Props {
    game: RunGame<S>;
    /** Everyone's. */
    runs: readonly ListedRun<S>[];
    heading: string;
    /** For many categories. */
    tight?: boolean;
    /** A cell for each category. */
    children: Snippet<[bestIn: (category: string) => Best<S> | undefined]>;
  }

  const { game, runs, heading, tight = false, children }: Props = $props();
  const bests = $derived(
    bestsOf(game, runsBy(session.state.profiles, session.players[0]?.id, runs)),
  );
</script>

<section class={{ tight }} aria-label={heading}>
  <h2 class="caps">{heading} <span class="soft truncate">{session.player}</span></h2>
  {@render children((category) => bests.find((best) => best.category === category))}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 8rem;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: center;
    gap: var(--s2);
  }

  .tight {
    grid-template-columns: 7rem;
    gap: var(--s1);
  }

  section > :global(.button.button) {
    padding-inline: var(--s1);
  }

  h2 {
    display: grid;
    letter-spacing: 0;
    line-height: 1.3;
  }

  span {
    text-transform: none;
  }
</style>
