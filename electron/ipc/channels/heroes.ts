import type {
  FigureChoice,
  HeroListAction,
  HeroListState,
  KeptList,
} from '../../../core/roster/list-state.ts';
import type { Result } from '../../../core/shared/result.ts';

/** A file that the player offers for import. */
interface ChosenFile {
  readonly name: string;
  readonly base64: Result<string>;
}

export interface HeroesRequests {
  'heroes:read': { input: undefined; output: HeroListState };
  'heroes:act': {
    input: { action: HeroListAction; revision: number; figure?: FigureChoice };
    output: Result<HeroListState>;
  };
  /** Null when the dialog is cancelled. */
  'heroes:choose-import': { input: undefined; output: ChosenFile | null };
  /** The name of the file written, or undefined when the dialog is cancelled. */
  'heroes:export': { input: undefined; output: Result<string | undefined> };
  'heroes:figures': { input: undefined; output: readonly FigureChoice[] };
  'heroes:kept': { input: undefined; output: readonly KeptList[] };
  'heroes:drop-kept': { input: string; output: Result<undefined> };
}

export interface HeroesEvents {
  'heroes:changed': HeroListState;
  'heroes:figures-changed': readonly FigureChoice[];
}
