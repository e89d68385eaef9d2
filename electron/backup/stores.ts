import { RUN_GAMES } from '../../core/games/index.ts';
import type { Profiles } from '../../core/players/profiles.ts';
import type { Settings } from '../../core/players/settings.ts';
import type { DataFolder } from '../storage/data-folder.ts';
import { GamesFile } from '../storage/games.ts';
import { openHeroFigures, type FiguresFile } from '../storage/hero-figures.ts';
import type { JsonFile } from '../storage/json-file.ts';
import { openProfiles, openSettings } from '../storage/player-files.ts';
import { openPuzzleFile } from '../storage/puzzle-records.ts';
import { RunStore } from '../storage/run-store.ts';
import { openSeries } from '../storage/series-file.ts';

/** The saved files that a backup is made from, and restored into. */
export interface Stores {
  readonly folder: DataFolder;
  readonly profiles: JsonFile<Profiles>;
  readonly settings: JsonFile<Settings>;
  readonly figures: FiguresFile;
  readonly series: ReturnType<typeof openSeries>;
  readonly puzzles: ReturnType<typeof openPuzzleFile>;
  readonly runs: readonly RunStore[];
}

type Opener = <Value>(open: (folder: DataFolder) => Value) => Value;

/** An open game passes the ones that it has, which may hold what the disk has not taken yet. */
export function openStores(
  folder: DataFolder,
  shared: Opener = (open) => open(folder),
  runs?: readonly RunStore[],
): Stores {
  const profiles = shared(openProfiles);
  const games = new GamesFile(folder);
  return {
    folder,
    profiles,
    settings: shared(openSettings),
    figures: shared(openHeroFigures),
    series: shared(openSeries),
    puzzles: shared(openPuzzleFile),
    runs: runs ?? RUN_GAMES.map((game) => new RunStore(folder, game, () => profiles.read(), games)),
  };
}
