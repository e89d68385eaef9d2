import type { GenericSchema } from 'valibot';
import type { Signature } from '../players/identity.ts';
import type { Achievement, AchievementRule } from '../progress/achievements.ts';
import type { Result } from '../shared/result.ts';
import type { Run } from './run.ts';

/** Every game takes it while in play, and none lists it among its actions. */
export const ABANDON = 'abandon';

/** The types that make one game differ from another. All but the state and the step are JSON. */
export interface Shape {
  /** What a player picks before a run. */
  readonly choices: unknown;
  readonly setup: { readonly seed: string };
  readonly state: unknown;
  readonly action: unknown;
  /** What an action gives: the next state, and whatever the screens need to show the way there. */
  readonly step: { readonly state: unknown };
  /** As much of a run as lists, bests and achievements need. */
  readonly summary: unknown;
  /** What a player's runs have opened or shown. */
  readonly progress: unknown;
}

export type ActionOf<S extends Shape> = S['action'] | typeof ABANDON;

/** A game played step by step, as four functions over plain, immutable data. */
export interface Rules<S extends Shape> {
  start(setup: S['setup']): S['state'];
  /** Every legal action, and none once it is over. */
  actionsIn(state: S['state']): readonly S['action'][];
  applyAction(state: S['state'], action: ActionOf<S>): Result<S['step']>;
  /** 'won' for a win, and null while in play. */
  outcomeOf(state: S['state']): string | null;
}

/** Where a run stands, and each step that led there. */
export interface Replay<S extends Shape> {
  readonly state: S['state'];
  readonly steps: readonly S['step'][];
}

/** A stored run, with what replaying it has shown. */
export interface ListedRun<S extends Shape = Shape> {
  /** Names the run as it stands: its next action gives it another key. */
  readonly key: string;
  readonly run: Run<S>;
  readonly outcome: string | null;
  readonly summary: S['summary'];
}

/** What a new run's setup is made from, besides the player's choices. */
export interface Beginning<S extends Shape> {
  readonly seed: string;
  /** A daily run must be the same for everyone, whatever they chose or have opened. */
  readonly daily: boolean;
  readonly progress: S['progress'];
}

export interface Score {
  /** Runs compete within one, such as a character or a level. */
  readonly category: string;
  /** More is better. */
  readonly points: number;
}

/** All that the store needs to start, save, resume, list and rank a game's runs. */
export interface RunGame<S extends Shape = Shape> {
  /** Also names the file of its runs in play. */
  readonly id: string;
  readonly mode: 'arena' | 'duel' | 'survival';
  readonly variant: string;
  /** Each version, oldest first, numbered from 1. A released one never changes. */
  readonly rules: readonly Rules<S>[];
  /** Each turns a stored run of one format version into the next. */
  readonly migrations: readonly ((run: unknown) => unknown)[];
  /** Set for a game that goes on until the player starts another: each action is filed at once. */
  readonly endless?: true;

  readonly choicesSchema: GenericSchema<unknown, S['choices']>;
  readonly setupSchema: GenericSchema<unknown, S['setup']>;
  readonly actionSchema: GenericSchema<unknown, S['action']>;
  setUp(choices: S['choices'], beginning: Beginning<S>): Result<S['setup']>;

  /** The other people in a run, for whom History keeps it when its own player is deleted. */
  othersIn?(run: Run<S>): readonly Signature[];
  /** Set if they can also continue it. */
  readonly shared?: true;
  summarize(replay: Replay<S>): S['summary'];
  /** Null for a run that cannot be a best by the game's own terms, such as a lost one. */
  scoreOf(listed: ListedRun<S>): Score | null;
  /** From one player's runs, oldest first, those in play among them. */
  progressOf(own: readonly ListedRun<S>[]): S['progress'];
  /** Counted over one player's listed runs. */
  /** Runs in play count too, so no later action may lower a count. */
  readonly achievements: readonly AchievementRule<readonly ListedRun<S>[]>[];
  /** In their place for a `shared` game, in which several people earn them from one run. */
  sharedAchievements?(
    everyones: readonly ListedRun<S>[],
    isPlayer: (one: Signature) => boolean,
  ): Achievement[];
}
