// What the npm package exports, for scripts. The app imports the modules themselves.
import { bestAnswers } from './arena/analysis/answers.ts';
import { balanceRoster } from './arena/analysis/balance.ts';
import { winnerOf } from './arena/analysis/closed-form.ts';
import { searchDraft } from './arena/analysis/draft-search.ts';
import { scoreAgainstMix, teamOdds } from './arena/analysis/odds.ts';
import { solveRoster } from './arena/analysis/solve.ts';
import { decidingPair } from './arena/coach/deciding-pair.ts';
import { GRADES } from './arena/coach/grades.ts';
import { gradeDraft, gradeOrder, gradePick } from './arena/coach/grading.ts';
import { reviewHindsight } from './arena/coach/hindsight.ts';
import { weighLuck } from './arena/coach/luck.ts';
import { draftPicks, nextTurn, startDraft, takeStep } from './arena/draft.ts';
import { ELEMENTS } from './arena/elements.ts';
import { playMatch, TICKS_PER_MINUTE } from './arena/match.ts';
import { solves } from './arena/puzzles/attempt.ts';
import { dailyRecipe } from './arena/puzzles/daily.ts';
import { generatePuzzle } from './arena/puzzles/puzzle.ts';
import { formatResult } from './arena/result-text.ts';
import { parseTeam, randomTeam } from './arena/team.ts';
import { duelOdds, matchupTable } from './duel/analysis/odds.ts';
import { DuelGame } from './duel/game.ts';
import { KINDS } from './duel/rules.ts';
import { DEFAULT_DUEL_SETTINGS } from './duel/settings.ts';
import { formatLogLine, parseLogLine } from './history/log-line.ts';
import { parseRoster } from './roster/parse.ts';
import { applyAction, choicesIn } from './survival/actions.ts';
import { chanceToClear } from './survival/analysis/clear-chance.ts';
import { solvePar } from './survival/analysis/par.ts';
import { startingState } from './survival/state.ts';
import { CHARACTERS } from './survival/tables.ts';

export const arena = {
  ELEMENTS,
  TICKS_PER_MINUTE,
  parseTeam,
  randomTeam,
  playMatch,
  formatResult,
  startDraft,
  nextTurn,
  takeStep,
  draftPicks,
};

export const solver = {
  winnerOf,
  teamOdds,
  solveRoster,
  scoreAgainstMix,
  bestAnswers,
  searchDraft,
  balanceRoster,
};

export const review = {
  GRADES,
  gradePick,
  gradeDraft,
  gradeOrder,
  weighLuck,
  decidingPair,
  reviewHindsight,
};

export const puzzles = { generatePuzzle, dailyRecipe, solves };

export const duel = { KINDS, DEFAULT_DUEL_SETTINGS, DuelGame, duelOdds, matchupTable };

export const survival = {
  CHARACTERS,
  startingState,
  choicesIn,
  applyAction,
  chanceToClear,
  solvePar,
};

export const roster = { parseRoster };

export const history = { parseLogLine, formatLogLine };

export { createRandom, type Random } from './shared/random.ts';

export type { Mix, Odds } from './arena/analysis/odds.ts';
export type { Solution } from './arena/analysis/solve.ts';
export type { Draft } from './arena/record.ts';
export type { Element } from './arena/elements.ts';
export type { Hero, Team } from './arena/hero.ts';
export type { Match, MatchSetup, Winner } from './arena/match.ts';
export type { Puzzle, Recipe } from './arena/puzzles/puzzle.ts';
export type { MatchRecord } from './arena/record.ts';
export type { Fight } from './duel/game.ts';
export type { Kind } from './duel/rules.ts';
export type { DuelSettings } from './duel/settings.ts';
export type { Roster } from './roster/roster.ts';
export type { Failure, Result } from './shared/result.ts';
export type { Side, Sides } from './shared/sides.ts';
export type { Action } from './survival/actions.ts';
export type { RunState } from './survival/state.ts';
