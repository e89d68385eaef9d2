import type { Component } from 'svelte';
import type { DailyState } from '../../core/runs/daily.ts';
import type { ListedRun, Shape } from '../../core/runs/game.ts';
import type { Shared } from '../../core/sharing/shared.ts';
import type { Theme } from '../ui/sound/music.ts';
import type { MatchHost } from './match-host.ts';

/** Code that is fetched when it is first needed, so that launch pays only for Home. */
export type Lazy<Value> = () => Promise<{ default: Value }>;

/** A `start` that asks for the latest run in play. A run's key asks for that one. */
export const CONTINUE = 'continue';

/** A `start` that asks for today's daily. */
export const DAILY = 'daily';

export interface ScreenProps {
  /** Where to begin, such as at a run in play. The game gives it its meaning. */
  start?: string | undefined;
}

export type View = Lazy<Component<ScreenProps> | Component<Record<string, never>>>;

/** A tab of History or of Rules. */
export interface Page<Props extends Record<string, unknown> = Record<string, never>> {
  readonly id: string;
  readonly label: () => string;
  readonly icon: string;
  readonly load: Lazy<Component<Props> | Component<Record<string, never>>>;
}

/** A tab of History is `covered` while a replay stands in front of it. */
export type HistoryPage = Page<{ covered: boolean }>;

/** On a canvas of 300 by 220. */
export interface CardPicture {
  readonly sky: readonly [centre: string, edge: string];
  readonly land: string;
  readonly orb: { cx: number; cy: number; r: number; fill: string };
  readonly skyline: string;
  readonly cast: readonly {
    path: string;
    color: string;
    x: number;
    y: number;
    size: number;
    flipped?: boolean;
  }[];
}

export interface Caption {
  readonly figure: string;
  readonly title: () => string;
  readonly text: () => string;
}

/** Something to continue. */
export interface Resume extends Caption {
  /** What the game's screen is opened with. */
  readonly start: string;
  /** When it was last played. The latest is offered first. */
  readonly epochMs: number;
}

export interface DailyStanding {
  readonly state: DailyState;
  /** In place of the usual words for its state. */
  readonly text?: () => string;
}

/** A row of Home's dailies. */
export interface Daily {
  readonly figure: string;
  readonly color: string;
  readonly name: () => string;
  /** Of its button. */
  readonly label: () => string;
  readonly read: () => Promise<DailyStanding>;
}

export interface Mark {
  readonly value: () => string;
  /** In place of its measure's. */
  readonly name?: () => string;
}

/** One number of Home's that says how far the player has come. */
export interface Measure {
  readonly figure: string;
  readonly name: () => string;
  readonly read: (player: string) => Promise<Mark>;
}

export const RECORD_TOPICS = ['best', 'hint', 'daily'] as const;

export interface AchievementLook {
  readonly figure: string;
  readonly name: () => string;
  readonly text: (goal: number) => string;
}

/** All that the shell, Home, History and Rules know of a game. */
export interface GameEntry {
  /** Its route, and its id in core's registry. */
  readonly id: string;
  readonly name: () => string;
  readonly music: Theme;
  readonly screen: Lazy<Component<ScreenProps>>;
  /** Makes it one of Home's modes. */
  readonly card?: {
    readonly pitch: () => string;
    readonly facts: () => string;
    readonly picture: () => CardPicture;
  };
  /** A tile that Home always shows, for a game with no card. */
  readonly offer?: Caption;
  readonly daily?: Daily;
  readonly progress?: Measure;
  /** A run in play, for Home's Continue. */
  describeRun?(listed: ListedRun): Promise<Caption | undefined>;
  /** Something else to continue, which the store of runs does not hold. */
  readonly resume?: () => Promise<Resume | undefined>;
  /** Lets another game, such as the Cup, have single matches played here. */
  readonly host?: Lazy<MatchHost>;
  /** The screens for those kinds of code that belong to this game alone. */
  readonly views?: Partial<Record<Shared['kind'], View>>;
  /** A name in one of its codes, which may be an NPC's, in the player's language. */
  readonly playerName?: (name: string) => string;
  /** For a game with typed seeds and a daily run, which can then be shared. */
  readonly seeded?: {
    /** What a friend must choose, besides the seed, to play the same run. */
    describeSetup(setup: Shape['setup']): string;
    /** One line, which tells nothing of what the run met. */
    describeScore(listed: ListedRun): string;
  };
  /** The first also replays a run that a code holds. */
  readonly history: readonly HistoryPage[];
  /** Further tabs of History, which follow every game's own. */
  readonly stats?: readonly HistoryPage[];
  readonly chapters: readonly Page[];
  /** Its row in the Rules' chapter on records. */
  readonly records?: {
    readonly figure: string;
    readonly tell: (topic: (typeof RECORD_TOPICS)[number]) => string;
  };
  readonly achievements?: Lazy<Readonly<Record<string, AchievementLook>>>;
}

let games: readonly GameEntry[] = [];

/** The shell imports no game: it is handed the list at start-up. */
export function registerGames(entries: readonly GameEntry[]): void {
  games = entries;
}

export function allGames(): readonly GameEntry[] {
  return games;
}

export function entryOf(id: string): GameEntry {
  const entry = games.find((game) => game.id === id);
  if (!entry) throw new Error(`The game ${id} has no entry.`);
  return entry;
}

export type Mode = GameEntry & Required<Pick<GameEntry, 'card'>>;

export function allModes(): Mode[] {
  return games.filter((game): game is Mode => game.card !== undefined);
}
