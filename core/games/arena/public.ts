// The package's `arena`.
export { ELEMENTS, type Element } from '../../battle/elements.ts';
export type { Blow, Pair } from '../../battle/engine.ts';
export type { Cause, Effect, Factor, Relation } from '../../battle/factors.ts';
export type { Hero, Team, Slot, Stat, Stats, Trio } from '../../battle/hero.ts';
export {
  TICKS_PER_MINUTE,
  playMatch,
  type Match,
  type MatchSetup,
  type Winner,
  type Fighter,
  type MatchEnd,
} from '../../battle/match.ts';
export type { Boost, ChangingStat, EventKind, Post, PowerEvent } from '../../battle/powers.ts';
export { parseTeam, randomTeam } from '../../battle/team.ts';
export { startDraft, nextTurn, takeStep, draftPicks, type DraftTurn } from './draft.ts';
export type { NpcLevel } from './players.ts';
export type { Draft, MatchRecord } from './record.ts';
export { formatResult } from '../../battle/result-text.ts';
