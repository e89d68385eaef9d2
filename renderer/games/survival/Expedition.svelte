<script lang="ts" generics="S extends CommonShape">
  import { onMount, type Snippet } from 'svelte';
  import type { CommonShape, ListedSurvival } from '../../../core/games/survival/run.ts';
  import type { Standing } from '../../../electron/ipc/channels/runs.ts';
  import type { Lobby } from '../../runs/lobby.svelte.ts';
  import type { ScreenProps } from '../../shell/game-entry.ts';
  import type { Adviser } from './adviser/adviser.ts';
  import { LiveRun } from './live-run.svelte.ts';
  import RunScreens from './RunScreens.svelte';

  /** One way to play Survival: its camp, and then the run that set out from there. */
  interface Props extends ScreenProps {
    lobby: Lobby<S>;
    adviser: Adviser;
    camp: Snippet<[standing: Standing<S>, play: (listed: ListedSurvival) => void]>;
    /** Names what has been opened between two points of progress. */
    opening?: (before: S['progress'], now: S['progress']) => string | undefined;
  }

  const { start, lobby, adviser, camp, opening }: Props = $props();
  let ready = $state(false);
  let playing = $state.raw<{ live: LiveRun; progress: S['progress'] }>();

  function play(listed: ListedSurvival): void {
    playing = { live: new LiveRun(listed, adviser), progress: lobby.standing?.progress };
  }

  async function showCamp(): Promise<void> {
    await lobby.refresh();
    playing = undefined;
  }

  onMount(async () => {
    const resumed = await lobby.resume(start);
    if (resumed) play(resumed);
    ready = true;
  });
</script>

{#if ready && lobby.standing}
  {#if playing}
    <RunScreens
      live={playing.live}
      bests={lobby.standing.bests}
      opened={opening?.(playing.progress, lobby.standing.progress)}
      oncamp={() => void showCamp()}
    />
  {:else}
    {@render camp(lobby.standing, play)}
  {/if}
{/if}
