import { PLAYBACK_SPEEDS, type PlaybackSpeed } from '../../core/players/settings.ts';
import { clamp } from '../ui/clamp.ts';
import { stopAfter, stopBefore, type Script } from './script.ts';

/** A hidden window gets no frames. The fight waits for it, rather than leap ahead on return. */
const LONGEST_FRAME_MS = 100;
const LEAP_MS = 5000;
const BRISK_SPEED = 4;
const READOUT_MS = 80;

/**
 * A position in a fight that is already decided. Create it while a component starts up; it stops
 * with that component. The script may grow, as it does when a player takes turns.
 */
export class Playback {
  position = $state(0);
  paused = $state(false);
  #speed = $state<PlaybackSpeed>(1);
  readonly #script: () => Script;
  readonly #onspeed: (speed: PlaybackSpeed) => void;
  readonly ended = $derived.by(() => this.position >= this.duration);
  readonly running = $derived(!this.paused && !this.ended);
  /** Too fast to follow each blow: the view then does less in each frame. */
  readonly brisk = $derived(this.running && this.speed >= BRISK_SPEED);
  /** The position for text to show. It is `position`, but changes no faster than can be read. */
  readonly readout = $derived(
    this.brisk ? this.position - (this.position % (READOUT_MS * this.speed)) : this.position,
  );

  constructor(script: () => Script, speed: PlaybackSpeed, onspeed: (speed: PlaybackSpeed) => void) {
    this.#script = script;
    this.#speed = speed;
    this.#onspeed = onspeed;
    $effect(() => (this.running ? this.#run() : undefined));
  }

  get speed(): PlaybackSpeed {
    return this.#speed;
  }

  set speed(speed: PlaybackSpeed) {
    if (speed === this.#speed) return;
    this.#speed = speed;
    this.#onspeed(speed);
  }

  get duration(): number {
    return this.#script().duration;
  }

  seek(position: number): void {
    this.position = clamp(position, 0, this.duration);
  }

  /** Pauses or plays on; at the end, plays again. */
  readonly toggle = (): void => {
    if (this.ended) this.restart();
    else this.paused = !this.paused;
  };

  readonly restart = (): void => {
    this.position = 0;
    this.paused = false;
  };

  readonly stepBack = (): void => {
    this.paused = true;
    this.seek(stopBefore(this.#script(), this.position));
  };

  readonly stepForward = (): void => {
    this.paused = true;
    this.seek(stopAfter(this.#script(), this.position));
  };

  readonly leapBack = (): void => {
    this.seek(this.position - LEAP_MS * this.speed);
  };

  readonly leapForward = (): void => {
    this.seek(this.position + LEAP_MS * this.speed);
  };

  readonly skip = (): void => {
    this.seek(this.duration);
  };

  readonly speedUp = (): void => {
    this.speed = PLAYBACK_SPEEDS.find((speed) => speed > this.speed) ?? this.speed;
  };

  readonly slowDown = (): void => {
    this.speed = PLAYBACK_SPEEDS.findLast((speed) => speed < this.speed) ?? this.speed;
  };

  #run(): () => void {
    let last: number | undefined;
    const advance = (now: number): void => {
      this.seek(this.position + Math.min(now - (last ?? now), LONGEST_FRAME_MS) * this.speed);
      last = now;
      frame = requestAnimationFrame(advance);
    };
    let frame = requestAnimationFrame(advance);
    return () => {
      cancelAnimationFrame(frame);
    };
  }
}
