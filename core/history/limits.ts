/** Five times the longest line that the game writes. */
export const MAX_LOG_LINE_BYTES = 16_384;

/** Well over a million matches. */
export const MAX_LOG_BYTES = 500_000_000;
