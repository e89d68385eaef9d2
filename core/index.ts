// What the npm package exports, for scripts. The app imports the modules themselves.
import { bestAnswers } from './games/arena/analysis/answers.ts';
import { balanceRoster } from './games/arena/analysis/balance.ts';
import { winnerOf } from './battle/closed-form.ts';
import { searchDraft } from './games/arena/analysis/draft-search.ts';
import { scoreAgainstMix, teamOdds } from './games/arena/analysis/odds.ts';
import { solveRoster } from './games/arena/analysis/solve.ts';
import { decidingPair } from './games/arena/coach/deciding-pair.ts';
import { GRADES } from './games/arena/coach/grades.ts';
import { gradeDraft, gradeOrder, gradePick } from './games/arena/coach/grading.ts';
import { reviewHindsight } from './games/arena/coach/hindsight.ts';
import { weighLuck } from './games/arena/coach/luck.ts';
import { draftPicks, nextTurn, startDraft, takeStep } from './games/arena/draft.ts';
import { ELEMENTS } from './battle/elements.ts';
import { playMatch, TICKS_PER_MINUTE } from './battle/match.ts';
import { solves } from './games/arena/puzzles/attempt.ts';
import { dailyRecipe } from './games/arena/puzzles/daily.ts';
import { generatePuzzle } from './games/arena/puzzles/puzzle.ts';
import { formatResult } from './games/arena/result-text.ts';
import { parseTeam, randomTeam } from './battle/team.ts';
import { duelOdds, matchupTable } from './games/duel/analysis/odds.ts';
import { DuelGame } from './games/duel/game.ts';
import { KINDS } from './games/duel/rules.ts';
import { DEFAULT_DUEL_SETTINGS } from './games/duel/settings.ts';
import { formatLogLine, parseLogLine } from './history/log-line.ts';
import { parseRoster } from './roster/parse.ts';
import { actionsIn, applyAction, choicesIn, outcomeOf, start } from './games/survival/actions.ts';
import { chanceToClear } from './games/survival/analysis/clear-chance.ts';
import { solvePar } from './games/survival/analysis/par.ts';
import { startingState } from './games/survival/state.ts';
import { CHARACTERS } from './games/survival/tables.ts';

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
  start,
  actionsIn,
  outcomeOf,
  startingState,
  choicesIn,
  applyAction,
  chanceToClear,
  solvePar,
};

export const roster = { parseRoster };

export const history = { parseLogLine, formatLogLine };

export { createRandom, type Random } from './shared/random.ts';

export type { Mix, Odds } from './games/arena/analysis/odds.ts';
export type { Solution } from './games/arena/analysis/solve.ts';
export type { Draft } from './games/arena/record.ts';
export type { Element } from './battle/elements.ts';
export type { Hero, Team } from './battle/hero.ts';
export type { Match, MatchSetup, Winner } from './battle/match.ts';
export type { Puzzle, Recipe } from './games/arena/puzzles/puzzle.ts';
export type { MatchRecord } from './games/arena/record.ts';
export type { Fight } from './games/duel/game.ts';
export type { Kind } from './games/duel/rules.ts';
export type { DuelSettings } from './games/duel/settings.ts';
export type { Roster } from './roster/roster.ts';
export type { Failure, Result } from './shared/result.ts';
export type { Side, Sides } from './shared/sides.ts';
export type { Action } from './games/survival/actions.ts';
export type { RunState } from './games/survival/state.ts';
