import type {
  FigureChoice,
  HeroListAction,
  HeroListState,
} from '../../../core/roster/list-state.ts';
import type { Roster } from '../../../core/roster/roster.ts';
import type { Result } from '../../../core/shared/result.ts';

/** A list that the player offers for import. */
export interface OfferedList {
  readonly name: string;
  readonly roster: Result<Roster>;
}

export interface HeroesRequests {
  'heroes:read': { input: undefined; output: HeroListState };
  'heroes:act': {
    input: { action: HeroListAction; revision: number };
    output: Result<HeroListState>;
  };
  /** Null when the dialog is cancelled. */
  'heroes:choose-import': { input: undefined; output: OfferedList | null };
  /** The file's bytes, in Base64. */
  'heroes:read-dropped': { input: string; output: Result<Roster> };
  /** The name of the file written, or undefined when the dialog is cancelled. */
  'heroes:export': { input: undefined; output: Result<string | undefined> };
  'heroes:figures': { input: undefined; output: readonly FigureChoice[] };
  'heroes:choose-figure': { input: FigureChoice; output: undefined };
}

export interface HeroesEvents {
  'heroes:changed': HeroListState;
  'heroes:figures-changed': readonly FigureChoice[];
}
