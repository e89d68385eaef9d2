import { expect, it } from 'vitest';
import * as core from './index.ts';

it('keeps the names that scripts rely on', () => {
  const names = Object.entries(core).map(([area, members]) => [area, Object.keys(members)]);
  expect(Object.fromEntries(names)).toEqual({
    arena: [
      'ELEMENTS',
      'TICKS_PER_MINUTE',
      'parseTeam',
      'randomTeam',
      'playMatch',
      'formatResult',
      'startDraft',
      'nextTurn',
      'takeStep',
      'draftPicks',
    ],
    solver: [
      'winnerOf',
      'teamOdds',
      'solveRoster',
      'scoreAgainstMix',
      'bestAnswers',
      'searchDraft',
      'balanceRoster',
    ],
    review: [
      'GRADES',
      'gradePick',
      'gradeDraft',
      'gradeOrder',
      'weighLuck',
      'decidingPair',
      'reviewHindsight',
    ],
    puzzles: ['generatePuzzle', 'dailyRecipe', 'solves'],
    duel: ['KINDS', 'DEFAULT_DUEL_SETTINGS', 'DuelGame', 'duelOdds', 'matchupTable'],
    survival: [
      'CHARACTERS',
      'start',
      'actionsIn',
      'outcomeOf',
      'startingState',
      'choicesIn',
      'applyAction',
      'chanceToClear',
      'solvePar',
    ],
    roster: ['parseRoster'],
    history: ['parseLogLine', 'formatLogLine'],
    createRandom: [],
  });
});
