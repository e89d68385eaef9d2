<script lang="ts">
  import type { Snippet } from 'svelte';
  import { clamp } from '../ui/clamp.ts';
  import { t } from '../ui/text.ts';
  import type { Playback } from './playback.svelte.ts';

  /** A track to seek on. The keys that move it are the Transport's. */
  interface Props {
    playback: Playback;
    /** For a track that is not laid out by time: the marker's place, from 0 to 1, and the way back. */
    share?: number;
    positionAt?: (share: number) => number;
    /** Painted on the track, and uncovered as the marker passes. */
    children?: Snippet;
  }

  const {
    playback,
    share = playback.position / playback.duration,
    positionAt = (at) => at * playback.duration,
    children,
  }: Props = $props();
  /** In steps of five, so that a screen reader is not flooded while the fight plays. */
  const percent = $derived(Math.round(share * 20) * 5);

  let wasPaused = false;

  function drag(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const track = event.currentTarget;
    if (event.type === 'pointerdown') {
      track.setPointerCapture(event.pointerId);
      wasPaused = playback.paused;
      playback.paused = true;
    }
    if (!track.hasPointerCapture(event.pointerId)) return;
    const { left, width } = track.getBoundingClientRect();
    playback.seek(positionAt(clamp((event.clientX - left) / width, 0, 1)));
  }
</script>

<div
  class="scrubber"
  role="slider"
  tabindex="0"
  aria-label={t('fight.position')}
  aria-valuemin={0}
  aria-valuemax={100}
  aria-valuenow={percent}
  onpointerdown={drag}
  onpointermove={drag}
  onlostpointercapture={() => (playback.paused = wasPaused)}
>
  <div class="track">
    {@render children?.()}
    <div class="future" style:transform="scaleX({1 - share})"></div>
  </div>
  <div class="marker" style:transform="translateX({(share - 1) * 100}%)"></div>
</div>

<style>
  .scrubber {
    position: relative;
    height: 100%;
    min-height: 1.5rem;
    border-radius: var(--r-chip);
    cursor: pointer;
    touch-action: none;
  }
  .track {
    position: absolute;
    inset: 0;
    border: 1px solid #8a6a3a80;
    border-radius: inherit;
    background: var(--lacquer-hi);
  }
  .future,
  .marker {
    position: absolute;
    inset: 0;
    will-change: transform;
  }
  .future {
    background: var(--ink);
    transform-origin: right;
  }
  .marker {
    pointer-events: none;
  }
  .marker::before,
  .marker::after {
    content: '';
    position: absolute;
    background: var(--gold-hi);
  }
  .marker::before {
    inset: 0 -0.1rem 0 auto;
    width: 0.2rem;
  }
  .marker::after {
    inset: -0.5rem -0.45rem auto auto;
    width: 0.9rem;
    height: 0.9rem;
    clip-path: polygon(0 0, 100% 0, 100% 55%, 50% 100%, 0 55%);
  }
</style>
