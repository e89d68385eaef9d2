/** What a backup can bring, in the order in which it is told. */
export const GAINS = [
  'players',
  'heroes',
  'rosters',
  'matches',
  'games',
  'runs',
  'series',
  'puzzles',
  'figures',
  'earlierLists',
  'settings',
] as const;
export type Gain = (typeof GAINS)[number];

export interface RestoreSummary {
  /** The records that are new, or further on. `heroes` are those that take the stock list's place. */
  readonly added: Readonly<Record<Gain, number>>;
  readonly newPlayers: readonly string[];
  /** Those whom the backup has merged or deleted. */
  readonly leavingPlayers: readonly string[];
  /** How many of its lines and entries cannot be read. */
  readonly unreadable: number;
  /** How many of its files are not the game's. */
  readonly ignored: number;
}
