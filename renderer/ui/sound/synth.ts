/** One voice of a sound: a pitched tone, or noise through a filter. Times are in seconds. */
export interface Note {
  readonly wave: 'sine' | 'triangle' | 'sawtooth' | 'noise';
  /** In hertz. For noise, the middle of the band that is let through. */
  readonly pitch: number;
  readonly glideTo?: number;
  readonly delay?: number;
  readonly attack?: number;
  readonly length: number;
  readonly gain: number;
}

const SILENCE = 0.0001;
const CLICKLESS_ATTACK = 0.004;
const MIDDLE_D = 293.66;

let noise: AudioBuffer | undefined;

/** The pitch that lies so many semitones above middle D, the key of all the game's music. */
export function pitchOf(semitones: number): number {
  return MIDDLE_D * 2 ** (semitones / 12);
}

/** A plucked string: a soft fundamental under a bright octave that dies first. */
export function pluck(semitones: number, delay: number, gain: number, length = 0.9): Note[] {
  const pitch = pitchOf(semitones);
  return [
    { wave: 'triangle', pitch, delay, length, gain },
    { wave: 'sine', pitch: pitch * 2, delay, length: length / 3, gain: gain / 2 },
  ];
}

/** Struck metal, whose partials are out of tune with each other. Low, it is a gong. */
export function bell(pitch: number, delay: number, gain: number, length: number): Note[] {
  return [1, 2.01, 2.76, 4.07].map((ratio, index) => ({
    wave: 'sine',
    pitch: pitch * ratio,
    delay,
    length: length / (1 + index / 2),
    gain: gain / (1 + index),
  }));
}

export function drum(pitch: number, delay: number, gain: number, length = 0.22): Note[] {
  return [
    { wave: 'sine', pitch, glideTo: pitch / 2.4, delay, length, gain },
    {
      wave: 'noise',
      pitch: pitch * 6,
      glideTo: pitch * 2,
      delay,
      length: length / 2,
      gain: gain * 0.6,
    },
  ];
}

function noiseOf(context: BaseAudioContext): AudioBuffer {
  if (noise) return noise;
  noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return noise;
}

function voiceOf(
  { wave }: Note,
  envelope: GainNode,
): { source: AudioScheduledSourceNode; pitch: AudioParam } {
  const { context } = envelope;
  if (wave !== 'noise') {
    const source = new OscillatorNode(context, { type: wave });
    source.connect(envelope);
    return { source, pitch: source.frequency };
  }
  const source = new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true });
  const filter = new BiquadFilterNode(context, { type: 'bandpass', Q: 0.9 });
  source.connect(filter).connect(envelope);
  return { source, pitch: filter.frequency };
}

/** Plays notes into a node. `detune` multiplies every pitch. */
export function playNotes(notes: readonly Note[], output: AudioNode, detune = 1): void {
  for (const note of notes) {
    const start = output.context.currentTime + (note.delay ?? 0);
    const end = start + note.length;
    const envelope = new GainNode(output.context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(note.gain, start + (note.attack ?? CLICKLESS_ATTACK));
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
    envelope.connect(output);
    const { source, pitch } = voiceOf(note, envelope);
    pitch.setValueAtTime(note.pitch * detune, start);
    if (note.glideTo) pitch.exponentialRampToValueAtTime(note.glideTo * detune, end);
    source.onended = () => {
      envelope.disconnect();
    };
    source.start(start);
    source.stop(end);
  }
}
