import { EFFECT_NOTES, type SoundName } from './effects.ts';
import { barSeconds, composeBar, type Theme } from './music.ts';
import { playNotes } from './synth.ts';
import { createThrottle } from './throttle.ts';

interface Volumes {
  /** From 0 to 1. */
  readonly effects: number;
  /** From 0 to 1. */
  readonly music: number;
  readonly muted: boolean;
}

interface Mixer {
  readonly context: AudioContext;
  readonly effects: GainNode;
  readonly music: GainNode;
}

const FIRST_BAR_DELAY_MS = 600;
const VARIED_SOUNDS: readonly SoundName[] = ['blow', 'heavy-blow', 'second-blow', 'blocked'];

const loudnessOf = createThrottle();
let volumes: Volumes = { effects: 0.7, music: 0.4, muted: false };
let mixer: Mixer | undefined;
let playing: Theme | undefined;
let nextBar: ReturnType<typeof setTimeout> | undefined;

function isAudible(): boolean {
  return !volumes.muted && !document.hidden && volumes.effects + volumes.music > 0;
}

/** Opening the audio device is slow, so it waits for the first sound. */
function openMixer(): Mixer {
  if (mixer) return mixer;
  const context = new AudioContext({ sampleRate: 24_000, latencyHint: 'balanced' });
  const limiter = new DynamicsCompressorNode(context, { threshold: -12, ratio: 8 });
  limiter.connect(context.destination);
  const bus = (gain: number): GainNode => {
    const node = new GainNode(context, { gain });
    node.connect(limiter);
    return node;
  };
  mixer = { context, effects: bus(volumes.effects), music: bus(volumes.music) };
  return mixer;
}

function playBar(theme: Theme, bar: number): void {
  // The music starts once the player has touched the game, and so costs the launch nothing.
  if (navigator.userActivation.hasBeenActive)
    playNotes(composeBar(theme, bar, Math.random), openMixer().music);
  nextBar = setTimeout(playBar, barSeconds(theme) * 1000, theme, bar + 1);
}

function stopMusic(): void {
  clearTimeout(nextBar);
  nextBar = undefined;
}

/** Brings the device and the music in line with the volumes and the window's visibility. */
function settle(): void {
  if (mixer) {
    mixer.effects.gain.value = volumes.effects;
    mixer.music.gain.value = volumes.music;
    void (isAudible() ? mixer.context.resume() : mixer.context.suspend());
  }
  if (playing && isAudible() && volumes.music > 0)
    nextBar ??= setTimeout(playBar, FIRST_BAR_DELAY_MS, playing, 0);
  else stopMusic();
}

export function playSound(name: SoundName): void {
  if (!isAudible() || volumes.effects === 0) return;
  const loudness = loudnessOf(name, performance.now());
  if (loudness === 0) return;
  const notes = EFFECT_NOTES[name].map((note) => ({ ...note, gain: note.gain * loudness }));
  const detune = VARIED_SOUNDS.includes(name) ? 0.92 + Math.random() * 0.16 : 1;
  playNotes(notes, openMixer().effects, detune);
}

/** Plays a theme until another, or none, is asked for. */
export function playMusic(theme: Theme | undefined): void {
  if (theme === playing) return;
  playing = theme;
  stopMusic();
  settle();
}

export function setVolumes(next: Volumes): void {
  volumes = next;
  settle();
}

document.addEventListener('visibilitychange', settle);
