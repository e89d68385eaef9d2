import { fail, ok, type Result } from '../../shared/result.ts';

/** Common to every creature of a game. */
export interface DuelSettings {
  readonly strength: number;
  readonly hitPoints: number;
  /** A blow deals a whole number from 1 to the strength, in place of the strength. */
  readonly rolled: boolean;
}

export const DEFAULT_DUEL_SETTINGS: DuelSettings = { strength: 20, hitPoints: 100, rolled: false };

export const SETTING_LIMITS = {
  strength: { min: 1, max: 100 },
  hitPoints: { min: 1, max: 500 },
} as const;

export type NumberSetting = keyof typeof SETTING_LIMITS;

export function parseSetting(
  setting: NumberSetting,
  text: string,
  max: number = SETTING_LIMITS[setting].max,
): Result<number> {
  const { min } = SETTING_LIMITS[setting];
  const value = Number(text);
  return /^\s*\d+\s*$/.test(text) && value >= min && value <= max
    ? ok(value)
    : fail('duel-setting', { setting, min, max });
}

/** Settings as typed. What is left out takes its default. */
export function parseDuelSettings(typed: {
  readonly strength?: string | undefined;
  readonly hitPoints?: string | undefined;
  readonly rolled?: boolean | undefined;
}): Result<DuelSettings> {
  const read = (setting: NumberSetting): Result<number> =>
    parseSetting(setting, typed[setting] ?? String(DEFAULT_DUEL_SETTINGS[setting]));
  const strength = read('strength');
  if (!strength.ok) return strength;
  const hitPoints = read('hitPoints');
  if (!hitPoints.ok) return hitPoints;
  const rolled = typed.rolled ?? DEFAULT_DUEL_SETTINGS.rolled;
  return ok({ strength: strength.value, hitPoints: hitPoints.value, rolled });
}

export function isDefault({ strength, hitPoints, rolled }: DuelSettings): boolean {
  const usual = DEFAULT_DUEL_SETTINGS;
  return strength === usual.strength && hitPoints === usual.hitPoints && rolled === usual.rolled;
}
