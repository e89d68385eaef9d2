<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../ui/Button.svelte';
  import { useKeys } from '../ui/keys.svelte.ts';
  import Segmented from '../ui/Segmented.svelte';
  import type { Playback } from './playback.svelte.ts';
  import { SPEED_OPTIONS } from './speeds.ts';

  interface Props {
    playback: Playback;
    /** The clock, at the left-hand end. */
    children?: Snippet;
  }

  const { playback, children }: Props = $props();

  const ICONS = {
    start: 'M96 96h56v320H96zm320 0v320L168 256z',
    back: 'M256 116v280L48 256zm200 0v280L248 256z',
    play: 'M140 64v384l300-192z',
    pause: 'M104 64h108v384H104zm196 0h108v384H300z',
    forward: 'M256 116v280l208-140zM56 116v280l208-140z',
    end: 'M360 96h56v320h-56zM96 96v320l248-160z',
  };

  useKeys(() => [
    { keys: ['Space', 'k'], label: 'Pause or play', run: playback.toggle },
    { keys: ['ArrowLeft'], label: 'Step back', run: playback.stepBack },
    { keys: ['ArrowRight'], label: 'Step forward', run: playback.stepForward },
    { keys: ['PageUp'], label: 'Seek back', run: playback.leapBack },
    { keys: ['PageDown'], label: 'Seek forward', run: playback.leapForward },
    { keys: ['ArrowUp', '+'], label: 'Faster', run: playback.speedUp },
    { keys: ['ArrowDown', '-'], label: 'Slower', run: playback.slowDown },
    { keys: ['Home'], label: 'Back to the start', run: playback.restart },
    { keys: ['End', 's'], label: 'Skip to the end', run: playback.skip },
  ]);
</script>

<div class="transport">
  <div class="clock">{@render children?.()}</div>
  <div class="buttons" role="group" aria-label="Playback controls">
    <Button icon={ICONS.start} label="Back to the start" onclick={playback.restart} />
    <Button icon={ICONS.back} label="Step back" onclick={playback.stepBack} />
    <Button
      variant="primary"
      icon={playback.running ? ICONS.pause : ICONS.play}
      label={playback.running ? 'Pause' : 'Play'}
      onclick={playback.toggle}
    />
    <Button icon={ICONS.forward} label="Step forward" onclick={playback.stepForward} />
    <Button icon={ICONS.end} label="Skip to the end" onclick={playback.skip} />
  </div>
  <div class="speeds">
    <span class="soft" aria-hidden="true">Playback</span>
    <Segmented
      label="Playback speed"
      labelPlace="hidden"
      options={SPEED_OPTIONS}
      bind:value={() => playback.speed, (speed) => (playback.speed = speed)}
    />
  </div>
</div>

<style>
  .transport {
    container-type: inline-size;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--s3);
  }
  .clock {
    flex: 1;
    min-width: 0;
  }
  .buttons,
  .speeds {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--s2);
  }
  .speeds {
    margin-left: 3cqw;
  }
  .buttons :global(.button.secondary) {
    --height: 2.4rem;
  }
  .buttons :global(.button.primary) {
    --height: 3.2rem;
    font-size: var(--fs-head);
  }
  @container (max-width: 46rem) {
    .speeds {
      margin-left: 0;
    }
    .speeds > span {
      display: none;
    }
    .buttons :global(.button.primary) {
      --height: 2.75rem;
    }
  }
</style>
