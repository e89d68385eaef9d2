<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../ui/Button.svelte';
  import { useKeys } from '../ui/keys.svelte.ts';
  import Segmented from '../ui/Segmented.svelte';
  import { t } from '../ui/text.ts';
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
    { keys: ['Space', 'k'], label: t('fight.toggle'), run: playback.toggle },
    { keys: ['ArrowLeft'], label: t('fight.step-back'), run: playback.stepBack },
    { keys: ['ArrowRight'], label: t('fight.step-forward'), run: playback.stepForward },
    { keys: ['PageUp'], label: t('fight.seek-back'), run: playback.leapBack },
    { keys: ['PageDown'], label: t('fight.seek-forward'), run: playback.leapForward },
    { keys: ['ArrowUp', '+'], label: t('fight.faster'), run: playback.speedUp },
    { keys: ['ArrowDown', '-'], label: t('fight.slower'), run: playback.slowDown },
    { keys: ['Home'], label: t('fight.restart'), run: playback.restart },
    { keys: ['End', 's'], label: t('fight.skip'), run: playback.skip },
  ]);
</script>

<div class="transport">
  <div class="clock">{@render children?.()}</div>
  <div class="buttons" role="group" aria-label={t('fight.controls')}>
    <Button icon={ICONS.start} label={t('fight.restart')} onclick={playback.restart} />
    <Button icon={ICONS.back} label={t('fight.step-back')} onclick={playback.stepBack} />
    <Button
      variant="primary"
      icon={playback.running ? ICONS.pause : ICONS.play}
      label={playback.running ? t('fight.pause') : t('fight.play')}
      data-harmless
      onclick={playback.toggle}
    />
    <Button icon={ICONS.forward} label={t('fight.step-forward')} onclick={playback.stepForward} />
    <Button icon={ICONS.end} label={t('fight.skip')} onclick={playback.skip} />
  </div>
  <div class="speeds">
    <span class="soft" aria-hidden="true">{t('fight.playback')}</span>
    <Segmented
      label={t('fight.speed')}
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
