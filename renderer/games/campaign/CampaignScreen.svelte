<script lang="ts">
  import { onMount } from 'svelte';
  import {
    CAMPAIGN,
    type CampaignShape,
    type ListedCampaign,
  } from '../../../core/games/campaign/run.ts';
  import { LiveRun } from '../../runs/live-run.svelte.ts';
  import { Lobby } from '../../runs/lobby.svelte.ts';
  import type { ScreenProps } from '../../shell/game-entry.ts';
  import Codex from './codex/Codex.svelte';
  import Ending from './ending/Ending.svelte';
  import Gate from './Gate.svelte';
  import RunScreens from './RunScreens.svelte';

  const { start }: ScreenProps = $props();
  const lobby = new Lobby(CAMPAIGN);
  let page = $state<'gate' | 'codex'>();
  let live = $state.raw<LiveRun<CampaignShape>>();

  function play(listed: ListedCampaign): void {
    live = new LiveRun(CAMPAIGN, listed);
  }

  async function showGate(): Promise<void> {
    await lobby.refresh();
    live = undefined;
  }

  onMount(async () => {
    const resumed = await lobby.resume(start);
    if (resumed) play(resumed);
    page = 'gate';
  });
</script>

{#if live}
  {const run = $derived(live)}
  <RunScreens live={run}>
    {#snippet ending()}<Ending live={run} onnew={() => void showGate()} />{/snippet}
  </RunScreens>
{:else if lobby.standing && page === 'codex'}
  <Codex progress={lobby.standing.progress} onback={() => (page = 'gate')} />
{:else if lobby.standing && page}
  <Gate {lobby} standing={lobby.standing} onplay={play} oncodex={() => (page = 'codex')} />
{/if}
