/** Where the bounds cross, as they do for the last place of an empty list, `least` wins. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
