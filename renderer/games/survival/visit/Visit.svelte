<script lang="ts">
  import { untrack } from 'svelte';
  import type { VisitAction } from '../../../../core/games/survival/actions.ts';
  import { attackCouldKill } from '../../../../core/games/survival/fight.ts';
  import { forfeits } from '../../../../core/games/survival/winter/deadline.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import { countPassed } from '../../../fight/script.ts';
  import { usePlayback } from '../../../shell/playback.ts';
  import Screen from '../../../ui/Screen.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import type { LiveRun } from '../live-run.svelte.ts';
  import { chillOf } from '../winter/chill.ts';
  import Forfeit from '../winter/Forfeit.svelte';
  import { placeName } from '../words.ts';
  import Aftermath from './Aftermath.svelte';
  import Choices from './Choices.svelte';
  import RunStage from './RunStage.svelte';
  import { timelineOf } from './timeline.ts';

  interface Props {
    live: LiveRun;
    /** The visit began before this screen opened, so what has happened is not played again. */
    resumed: boolean;
    ondone: () => void;
    onhome: () => void;
  }

  const { live, resumed, ondone, onhome }: Props = $props();
  const timeline = $derived(timelineOf(live.chapter));
  const playback = usePlayback(() => timeline);
  const index = $derived(countPassed(timeline.cues, playback.position) - 1);
  const shown = $derived(itemAt(timeline.cues, index).state);
  const caughtUp = $derived(index === timeline.cues.length - 1);
  /** Waits for the player's word that the run may be lost by it. */
  let doubted = $state<VisitAction>();

  if (untrack(() => resumed)) playback.skip();
  else playSound('reveal');

  $effect(() => {
    if (live.state.outcome && playback.ended) ondone();
  });

  /** Whether a choice made on what is shown still means the same in the run as it stands. */
  function stillStands(): boolean {
    const { visit } = live.state;
    if (caughtUp) return true;
    if (!visit || attackCouldKill(live.state, visit)) return false;
    return visit.killed === shown.visit?.killed && visit.engaged === shown.visit.engaged;
  }

  /** A press never waits for the animation: it ends it. */
  function choose(action: VisitAction): void {
    const stands = stillStands();
    playback.skip();
    if (!stands) return;
    if (forfeits(live.state, action)) doubted = action;
    else void act(action);
  }

  async function act(action: VisitAction): Promise<void> {
    doubted = undefined;
    const step = await live.act(action);
    // Turning away leads straight to the map, unless there is a parting blow to be seen.
    if (step?.beats[0]?.event.kind !== 'left') return;
    playSound('unpick');
    ondone();
  }
</script>

<Screen
  bare
  title={placeName(shown.place)}
  snow={chillOf(shown)}
  scene={shown.place}
  onback={live.state.visit ? onhome : ondone}
>
  <RunStage run={live.run} cues={timeline.cues} {index} {playback}>
    {#snippet controls()}
      {#if shown.visit}
        <Choices {live} state={shown} visit={shown.visit} onchoose={choose} {onhome} />
      {:else}
        <Aftermath
          state={live.state}
          left={live.chapter.some(({ event }) => event.kind === 'left')}
          {ondone}
        />
      {/if}
    {/snippet}
  </RunStage>
</Screen>

{#if doubted}
  {const action = $derived(doubted)}
  <Forfeit onconfirm={() => void act(action)} oncancel={() => (doubted = undefined)} />
{/if}
