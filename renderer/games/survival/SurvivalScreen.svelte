<script lang="ts">
  import { onMount } from 'svelte';
  import { SURVIVAL, type ListedSurvival } from '../../../core/games/survival/run.ts';
  import { Lobby } from '../../runs/lobby.svelte.ts';
  import type { ScreenProps } from '../../shell/game-entry.ts';
  import { session } from '../../shell/session.svelte.ts';
  import Camp from './camp/Camp.svelte';
  import SurvivalIntro from './camp/SurvivalIntro.svelte';
  import { LiveRun } from './live-run.svelte.ts';
  import { Adviser } from './par/adviser.ts';
  import RunScreens from './RunScreens.svelte';

  const { start }: ScreenProps = $props();
  const adviser = new Adviser();
  const lobby = new Lobby(SURVIVAL);
  let opened = $state(false);
  let live = $state.raw<LiveRun>();

  function play(listed: ListedSurvival): void {
    live = new LiveRun(listed, adviser);
  }

  async function showCamp(): Promise<void> {
    await lobby.refresh();
    live = undefined;
  }

  onMount(async () => {
    const resumed = await lobby.resume(start);
    if (resumed) play(resumed);
    opened = true;
  });
</script>

{#if live}
  <RunScreens {live} bests={lobby.standing?.bests ?? []} oncamp={() => void showCamp()} />
{:else if opened && lobby.standing}
  <Camp {lobby} standing={lobby.standing} {adviser} onplay={play} />
  {#if !session.hasSeen('survival')}<SurvivalIntro />{/if}
{/if}
