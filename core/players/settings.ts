import type { InferOutput } from 'valibot';
import type { settingsSchema } from './schemas.ts';

export const PLAYBACK_SPEEDS = [0.5, 1, 2, 4, 8] as const;
export type PlaybackSpeed = (typeof PLAYBACK_SPEEDS)[number];
export const INTERFACE_SIZES = [0.9, 1, 1.1, 1.25] as const;
export const MOTIONS = ['system', 'full', 'reduced'] as const;

export type Settings = Readonly<InferOutput<typeof settingsSchema>>;

export const DEFAULT_SETTINGS: Settings = {
  effectsVolume: 0.7,
  musicVolume: 0.4,
  muted: false,
  playbackSpeed: 1,
  motion: 'system',
  interfaceSize: 1,
  fullScreen: false,
  language: 'system',
  remembered: {},
};
