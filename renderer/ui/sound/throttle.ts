const SAME_SOUND_GAP_MS = 110;
const CROWD_MS = 1000;
const SOFTEST = 0.45;

/**
 * Keeps a fast fight pleasant. The function that it returns says how loud a sound may be now: 0
 * when it has only just played, and less than 1 when it has played often in the last second.
 */
export function createThrottle(): (name: string, now: number) => number {
  const played = new Map<string, number[]>();
  return (name, now) => {
    const recent = (played.get(name) ?? []).filter((time) => now - time < CROWD_MS);
    if (recent.some((time) => now - time < SAME_SOUND_GAP_MS)) return 0;
    played.set(name, [...recent, now]);
    return Math.max(SOFTEST, 1 - recent.length / 10);
  };
}
