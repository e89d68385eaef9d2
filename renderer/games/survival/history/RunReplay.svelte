<script lang="ts">
  import { replayRun } from '../../../../core/games/survival/replay.ts';
  import type { Run } from '../../../../core/games/survival/run.ts';
  import { itemAt } from '../../../../core/shared/lists.ts';
  import { countPassed } from '../../../fight/script.ts';
  import Scrubber from '../../../fight/Scrubber.svelte';
  import Transport from '../../../fight/Transport.svelte';
  import { usePlayback } from '../../../shell/playback.ts';
  import Button from '../../../ui/Button.svelte';
  import { GLYPHS } from '../../../ui/glyphs.ts';
  import Screen from '../../../ui/Screen.svelte';
  import { t } from '../../../ui/text.ts';
  import { PLACE_ART } from '../art.ts';
  import RunStage from '../visit/RunStage.svelte';
  import { steady } from '../visit/steady.svelte.ts';
  import { timelineOf, encounterStart } from '../visit/timeline.ts';
  import { chillOf } from '../winter/chill.ts';
  import { titleOf } from '../words.ts';

  interface Props {
    /** With at least one action. */
    run: Run;
    onback: () => void;
  }

  const { run, onback }: Props = $props();
  const timeline = $derived(timelineOf(replayRun(run).beats));
  const playback = usePlayback(() => timeline);
  const index = $derived(countPassed(timeline.cues, playback.position) - 1);
  const scene = steady(() => itemAt(timeline.cues, encounterStart(timeline.cues, index)).state);
</script>

<Screen
  bare
  title={t('survival.history.replay.title', { title: titleOf(run) })}
  scene={scene.current.place}
  snow={chillOf(scene.current)}
  {onback}
>
  <RunStage {run} cues={timeline.cues} {index} {playback}>
    {#snippet controls()}
      <Scrubber {playback}>
        <svg viewBox="0 0 {timeline.duration} 1" preserveAspectRatio="none" aria-hidden="true">
          {#each timeline.cues as { at, state }, cue (at)}
            {const height = $derived(state.health / state.character.health)}
            <rect
              x={at}
              y={1 - height}
              width={(timeline.cues[cue + 1]?.at ?? timeline.duration) - at}
              {height}
              fill={PLACE_ART[state.place].color}
            />
          {/each}
        </svg>
      </Scrubber>
      <Transport {playback}>
        <Button variant="ghost" icon={GLYPHS.left} onclick={onback}>{t('common.back')}</Button>
      </Transport>
    {/snippet}
  </RunStage>
</Screen>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    opacity: 0.7;
    shape-rendering: crispEdges;
  }
</style>
