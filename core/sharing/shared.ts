import type { Hero } from '../battle/hero.ts';
import type { MatchSetup } from '../battle/match.ts';
import type { Puzzle } from '../games/arena/puzzles/puzzle.ts';
import type { FigureChoice } from '../roster/list-state.ts';
import type { ListedRun, RunGame, Shape } from '../runs/game.ts';
import type { Sides } from '../shared/sides.ts';

/** What a code can hold. */
export type Shared =
  | { readonly kind: 'match'; readonly players: Sides<string>; readonly setup: MatchSetup }
  | { readonly kind: 'run'; readonly game: RunGame; readonly listed: ListedRun }
  | { readonly kind: 'seed'; readonly game: RunGame; readonly setup: Shape['setup'] }
  | { readonly kind: 'puzzle'; readonly author: string; readonly puzzle: Puzzle }
  | {
      readonly kind: 'roster';
      readonly name: string;
      readonly heroes: readonly Hero[];
      readonly figures: readonly FigureChoice[];
    };
