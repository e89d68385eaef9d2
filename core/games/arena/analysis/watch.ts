/** What a long search needs from outside, since core has no clock. */
export interface Watch {
  /** Milliseconds, from any fixed start. */
  readonly now: () => number;
  /** Hears how far the search has come, from 0 to 1. */
  readonly report?: (fraction: number) => void;
}

/** Starts an allowance of time. The result reports how much is spent, and says if all of it is. */
export function startTimer({ now, report }: Watch, allowedMs: number): () => boolean {
  const start = now();
  return () => {
    const spent = (now() - start) / allowedMs;
    report?.(Math.min(1, spent));
    return spent >= 1;
  };
}
