import * as v from 'valibot';

export const PLAYBACK_SPEEDS = [0.5, 1, 2, 4, 8] as const;
export type PlaybackSpeed = (typeof PLAYBACK_SPEEDS)[number];
export const INTERFACE_SIZES = [0.9, 1, 1.1, 1.25] as const;
export const MOTIONS = ['system', 'full', 'reduced'] as const;

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

export const settingsSchema = v.object({
  effectsVolume: volume,
  musicVolume: volume,
  muted: v.boolean(),
  playbackSpeed: v.picklist(PLAYBACK_SPEEDS),
  motion: v.picklist(MOTIONS),
  interfaceSize: v.picklist(INTERFACE_SIZES),
  fullScreen: v.boolean(),
  /** A language's tag, or `system`. A later version may know languages that this one does not. */
  language: v.pipe(v.string(), v.maxLength(35)),
  /** By screen, the choices that it was left with. Each screen checks its own as it reads them. */
  remembered: v.record(v.string(), v.unknown()),
});

export type Settings = Readonly<v.InferOutput<typeof settingsSchema>>;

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

/** A setting that a file lacks has its default, and one that this version does not know is kept. */
export const storedSettingsSchema: v.GenericSchema<unknown, Settings> = v.pipe(
  v.looseObject({}),
  v.transform((stored) => ({ ...DEFAULT_SETTINGS, ...stored })),
  v.looseObject(settingsSchema.entries),
);
