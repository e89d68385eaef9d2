// The package's `solver`.
export { winnerOf } from '../../../battle/closed-form.ts';
export { bestAnswers, type Answers, type ScoredTeam } from './answers.ts';
export {
  balanceAroundLocks,
  balanceRoster,
  type BalancedHero,
  type BalanceTask,
} from './balance.ts';
export { searchDraft, type DraftOption, type DraftOptions } from './draft-search.ts';
export { teamOdds, scoreAgainstMix, type Mix, type Odds, type WeightedTeam } from './odds.ts';
export { solveRoster, type Solution, type Standing } from './solve.ts';
export type { Watch } from './watch.ts';
