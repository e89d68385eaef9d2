// The package's `history`.
export { parseLogLine, formatLogLine, type LoggedMatch } from './log-line.ts';
export type { LogTime } from './log-time.ts';
export type { MatchSummary, PlayerIds } from './summary.ts';
