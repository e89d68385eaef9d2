export const LEVELS = [1, 2, 3, 4, 5] as const;
export type Level = (typeof LEVELS)[number];

/** Where the chance to win with best play lies, in percent: from `least` up to `below`. */
export const BANDS: Readonly<Record<Level, { readonly least: number; readonly below: number }>> = {
  1: { least: 95, below: Infinity },
  2: { least: 85, below: 95 },
  3: { least: 70, below: 85 },
  4: { least: 55, below: 70 },
  5: { least: 40, below: 55 },
};

/** From the second level on, the simple player is at least so many points behind best play. */
export const LEAST_LEAD = 15;

export const LAST_DAYS = { earliest: 5, latest: 9 };

export const DAILY_LEVEL: Level = 3;

/** The highest level that is open: the first that has not been won. */
export function openLevel(won: readonly Level[]): Level {
  return LEVELS.find((level) => !won.includes(level)) ?? 5;
}
