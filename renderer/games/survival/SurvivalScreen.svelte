<script lang="ts">
  import { onMount } from 'svelte';
  import type { Run } from '../../../core/games/survival/run.ts';
  import type { SurvivalCamp } from '../../../electron/ipc/channels/survival.ts';
  import { request } from '../../shell/bridge.ts';
  import { session } from '../../shell/session.svelte.ts';
  import Camp from './camp/Camp.svelte';
  import SurvivalIntro from './camp/SurvivalIntro.svelte';
  import { LiveRun } from './live-run.svelte.ts';
  import { Adviser } from './par/adviser.ts';
  import RunScreens from './RunScreens.svelte';

  interface Props {
    /** Goes straight to the run in play, if there is one. */
    start?: 'continue';
  }

  const { start }: Props = $props();
  const adviser = new Adviser();
  let camp = $state.raw<SurvivalCamp>();
  let live = $state.raw<LiveRun>();

  function play(run: Run): void {
    live = new LiveRun(run, adviser);
  }

  async function showCamp(resume = false): Promise<void> {
    camp = await request('survival:camp');
    if (resume && camp.run) play(camp.run);
    else live = undefined;
  }

  onMount(() => void showCamp(start === 'continue'));
</script>

{#if live}
  <RunScreens {live} oncamp={() => void showCamp()} />
{:else if camp}
  <Camp {camp} {adviser} onplay={play} />
  {#if !session.hasSeen('survival')}<SurvivalIntro />{/if}
{/if}
