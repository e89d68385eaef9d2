import { bell, drum, pitchOf, pluck, type Note } from './synth.ts';

function melody(semitones: readonly number[], beat: number, gain: number, length?: number): Note[] {
  return semitones.flatMap((step, index) => pluck(step, index * beat, gain, length));
}

function whoosh(pitch: number, glideTo: number, length: number, gain: number): Note {
  return { wave: 'noise', pitch, glideTo, attack: length / 4, length, gain };
}

/** Bone on wood. */
function clack(pitch: number, delay: number, gain: number): Note[] {
  return [
    { wave: 'noise', pitch: pitch * 2, delay, length: 0.03, gain },
    { wave: 'triangle', pitch, glideTo: pitch / 2, delay, length: 0.05, gain: gain / 2 },
  ];
}

export const EFFECT_NOTES = {
  pick: melody([7, 12], 0.05, 0.2, 0.35),
  unpick: melody([7, 2], 0.05, 0.15, 0.25),
  lock: [...drum(150, 0, 0.5), ...bell(pitchOf(0), 0.03, 0.16, 0.9)],
  blow: drum(190, 0, 0.42, 0.16),
  blocked: bell(820, 0, 0.1, 0.18),
  'heavy-blow': [...drum(135, 0, 0.6, 0.34), whoosh(2400, 500, 0.16, 0.2)],
  stun: [24, 19, 26, 21].flatMap((step, index) => bell(pitchOf(step), index * 0.06, 0.05, 0.4)),
  'missed-turn': [
    { wave: 'triangle', pitch: 330, glideTo: 196, attack: 0.04, length: 0.4, gain: 0.16 },
  ],
  'second-blow': [whoosh(1200, 3600, 0.12, 0.22), ...drum(250, 0.04, 0.34, 0.13)],
  double: [...drum(150, 0, 0.5), ...drum(115, 0.08, 0.55, 0.35), ...bell(440, 0.08, 0.08, 0.4)],
  hellfire: [
    whoosh(240, 1500, 0.8, 0.6),
    { wave: 'sawtooth', pitch: 82, glideTo: 41, attack: 0.06, length: 0.7, gain: 0.1 },
  ],
  death: [...drum(105, 0, 0.55, 0.6), ...bell(pitchOf(-17), 0.04, 0.16, 1.4)],
  coin: [...bell(pitchOf(26), 0, 0.07, 0.15), ...bell(pitchOf(31), 0.07, 0.08, 0.5)],
  'dice-roll': [0.16, 0.23, 0.3, 0.42, 0.5, 0.57, 0.69, 0.76, 0.83].flatMap((delay, index) =>
    clack(1500 + ((index * 530) % 1300), delay, 0.3 - index * 0.024),
  ),
  'die-placed': clack(1100, 0, 0.3),
  charged: [whoosh(500, 3000, 0.35, 0.16), ...melody([12, 16, 19, 24], 0.05, 0.12, 0.4)],
  loot: melody([7, 12, 14, 19], 0.06, 0.16, 0.5),
  prize: [...melody([0, 7, 12, 16, 19], 0.09, 0.17), ...bell(pitchOf(24), 0.45, 0.09, 1.4)],
  medal: [12, 19, 24, 28].flatMap((step, index) => bell(pitchOf(step), index * 0.09, 0.09, 1.5)),
  reveal: [whoosh(300, 1800, 0.5, 0.14), ...bell(pitchOf(-12), 0.08, 0.26, 2.2)],
  victory: [
    ...melody([0, 4, 7, 12, 9, 12, 16], 0.12, 0.18, 1.3),
    ...drum(130, 0, 0.4),
    ...bell(pitchOf(-12), 0.72, 0.2, 2.4),
  ],
  defeat: [...melody([7, 5, 3, 0, -5], 0.24, 0.16, 1.3), ...bell(pitchOf(-24), 0.96, 0.24, 2.4)],
  draw: [...melody([7, 2, 7], 0.2, 0.16, 1.1), ...bell(pitchOf(-10), 0.4, 0.12, 1.6)],
  error: melody([-7, -8], 0.09, 0.18, 0.2),
} as const satisfies Record<string, readonly Note[]>;

export type SoundName = keyof typeof EFFECT_NOTES;
