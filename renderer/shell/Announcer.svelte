<script lang="ts">
  import { untrack } from 'svelte';
  import { awards } from './awards.svelte.ts';
  import { subscribe } from './bridge.ts';
  import { allGames } from './game-entry.ts';
  import { shownScreen } from './navigation.svelte.ts';
  import { session } from './session.svelte.ts';

  // Players are signed in, renamed and merged outside the games, so none of that is taken for play.
  // This runs once the last screen has gone, and has told History of a fight that was left.
  $effect(() => {
    const id = shownScreen()?.place.id;
    untrack(() => {
      awards.close();
      if (allGames().some((game) => game.id === id)) void awards.watch([session.player]);
    });
  });

  $effect(() => subscribe('shell:arrived', () => awards.acceptArrivals()));
</script>

{#each awards.queue.slice(0, 1) as award (award)}
  {#await import('../achievements/MedalToast.svelte') then { default: MedalToast }}
    <MedalToast {award} ondone={() => awards.showNext()} />
  {/await}
{/each}
