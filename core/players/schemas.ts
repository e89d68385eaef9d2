// Apart from the players and the settings themselves, so that a window's launch needs no validator.
import * as v from 'valibot';
import { nameSchema } from '../shared/schemas.ts';
import { PLAYER_ID } from './identity.ts';
import {
  DEFAULT_SETTINGS,
  INTERFACE_SIZES,
  MOTIONS,
  PLAYBACK_SPEEDS,
  type Settings,
} from './settings.ts';

export const playerIdSchema = v.pipe(v.string(), v.regex(PLAYER_ID));

export const signatureSchema = v.object({
  player: nameSchema,
  playerId: v.optional(playerIdSchema),
});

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

/** A setting that a file lacks has its default, and one that this version does not know is kept. */
export const storedSettingsSchema: v.GenericSchema<unknown, Settings> = v.pipe(
  v.looseObject({}),
  v.transform((stored) => ({ ...DEFAULT_SETTINGS, ...stored })),
  v.looseObject(settingsSchema.entries),
);
