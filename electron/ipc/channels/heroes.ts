import type { Hero } from '../../../core/battle/hero.ts';
import type {
  FigureChoice,
  HeroListAction,
  HeroListState,
  KeptList,
} from '../../../core/roster/list-state.ts';
import type { NamedRoster, RosterId } from '../../../core/roster/shelf.ts';
import type { Result } from '../../../core/shared/result.ts';

/** A file that the player offers for import. */
interface ChosenFile {
  readonly name: string;
  readonly base64: Result<string>;
}

/** A name that is taken gets a number. */
interface Naming {
  readonly id: RosterId;
  readonly name: string;
}

export interface HeroesRequests {
  'heroes:read': { input: RosterId; output: Result<HeroListState> };
  'heroes:act': {
    input: { roster: RosterId; action: HeroListAction; revision: number; figure?: FigureChoice };
    output: Result<HeroListState>;
  };
  /** Null when the dialog is cancelled. */
  'heroes:choose-import': { input: undefined; output: ChosenFile | null };
  /** The name of the file written, or undefined when the dialog is cancelled. */
  'heroes:export': { input: RosterId; output: Result<string | undefined> };
  'heroes:figures': { input: undefined; output: readonly FigureChoice[] };
  /** By a logged roster's hash. */
  'heroes:logged-figures': { input: string; output: readonly FigureChoice[] | null };
  'heroes:kept': { input: undefined; output: readonly KeptList[] };
  'heroes:drop-kept': { input: string; output: Result<undefined> };
  'shelf:list': { input: undefined; output: readonly NamedRoster[] };
  /** Each of these answers with the roster's new id, once `shelf:changed` has been sent. */
  'shelf:create': { input: { name: string; heroes: readonly Hero[] }; output: Result<RosterId> };
  'shelf:copy': { input: Naming; output: Result<RosterId> };
  'shelf:rename': { input: Naming; output: Result<RosterId> };
  'shelf:delete': { input: RosterId; output: Result<RosterId> };
  'shelf:undelete': { input: Naming; output: Result<RosterId> };
}

export interface HeroesEvents {
  'heroes:changed': { roster: RosterId; state: HeroListState };
  'shelf:changed': readonly NamedRoster[];
  'heroes:figures-changed': readonly FigureChoice[];
}
