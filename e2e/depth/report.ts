/** What one game shows of its depth. */
export interface Report {
  readonly lines: readonly string[];
  /** Whether every figure lies in its band. */
  readonly holds: boolean;
}
