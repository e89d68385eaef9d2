<script lang="ts">
  import { untrack } from 'svelte';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import type { VisitAction } from '../../../../core/games/survival/actions.ts';
  import { attackCouldKill } from '../../../../core/games/survival/fight.ts';
  import { PLACE_NAMES } from '../../../../core/games/survival/tables.ts';
  import { Playback } from '../../../fight/playback.svelte.ts';
  import { countPassed } from '../../../fight/script.ts';
  import { session } from '../../../shell/session.svelte.ts';
  import Screen from '../../../ui/Screen.svelte';
  import { playSound } from '../../../ui/sound/sound.ts';
  import type { LiveRun } from '../live-run.svelte.ts';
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
  const playback = new Playback(() => timeline, session.settings.playbackSpeed);
  const index = $derived(countPassed(timeline.cues, playback.position) - 1);
  const shown = $derived(itemAt(timeline.cues, index).state);
  const caughtUp = $derived(index === timeline.cues.length - 1);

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
  async function choose(action: VisitAction): Promise<void> {
    const stands = stillStands();
    playback.skip();
    if (!stands || !(await live.act(action))) return;
    if (action !== 'leave' && action !== 'flee') return;
    playSound('unpick');
    ondone();
  }
</script>

<Screen
  bare
  title={PLACE_NAMES[shown.place]}
  scene={shown.place}
  onback={live.state.visit ? onhome : ondone}
>
  <RunStage run={live.run} cues={timeline.cues} {index} {playback}>
    {#snippet controls()}
      {#if shown.visit}
        <Choices
          {live}
          state={shown}
          visit={shown.visit}
          onchoose={(action) => void choose(action)}
          {onhome}
        />
      {:else}
        <Aftermath state={live.state} {ondone} />
      {/if}
    {/snippet}
  </RunStage>
</Screen>
