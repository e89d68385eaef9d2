import * as v from 'valibot';
import { RUN_GAMES } from '../../../core/games/index.ts';
import type { Player } from '../../../core/players/identity.ts';
import { bestsOf, runsBy } from '../../../core/runs/bests.ts';
import { dailyStateOf } from '../../../core/runs/daily.ts';
import type { ListedRun } from '../../../core/runs/game.ts';
import { actionSchema } from '../../../core/runs/run.ts';
import { dailySeed } from '../../../core/runs/seeds.ts';
import { hasTried, runsInPlay, seedRequestSchema } from '../../../core/runs/start.ts';
import type { Result } from '../../../core/shared/result.ts';
import { countSchema } from '../../../core/shared/schemas.ts';
import { formatDay } from '../../../core/shared/time.ts';
import type { Work } from '../../../core/shared/work.ts';
import { newSeed, now } from '../../chance-and-clock.ts';
import type { Services } from '../../services.ts';
import type { DataFolder } from '../../storage/data-folder.ts';
import { GamesFile } from '../../storage/games.ts';
import { inSlices } from '../../storage/in-slices.ts';
import { RunStore } from '../../storage/run-store.ts';
import type { RunsRequests } from '../channels/runs.ts';
import type { Handlers } from '../handler.ts';

/** More in one answer would hold the process up while it is written out. */
const RUNS_A_PAGE = 500;

const ofGame = { game: v.picklist(RUN_GAMES.map(({ id }) => id)) };
const ofRun = { ...ofGame, key: v.string() };
const unseen = v.optional(v.boolean());

export function openRunStores(folder: DataFolder, services: Services): RunStore[] {
  const games = new GamesFile(folder);
  return RUN_GAMES.map((game) => new RunStore(folder, game, () => services.profiles, games));
}

function* after<Value>(work: Work, answer: () => Value): Work<Value> {
  yield* work;
  return answer();
}

export function runsHandlers(services: Services): Handlers<RunsRequests> {
  const drawSeed = (): string => newSeed().toUpperCase();
  const freshSeeds = new Map<string, string>();
  const changes = new Map<RunStore, Promise<unknown>>();

  function storeOf(id: string): RunStore {
    const store = services.shared(openRunStores).find(({ game }) => game.id === id);
    if (!store) throw new Error(`There is no game “${id}”.`);
    return store;
  }

  /** Runs work on a store once the changes that were asked for before it are made. */
  function read<Value>(store: RunStore, work: Work<Value>): Promise<Value> {
    const run = (): Promise<Value> => inSlices(work);
    return changes.get(store)?.then(run, run) ?? run();
  }

  /** A store may take a while to be ready, and is still changed in the order of asking. */
  function change<Value>(store: RunStore, ready: Work, make: () => Value): Promise<Value> {
    const changed = read(store, after(ready, make));
    changes.set(store, changed);
    return changed;
  }

  function freshSeedOf(id: string): string {
    const seed = freshSeeds.get(id) ?? drawSeed();
    freshSeeds.set(id, seed);
    return seed;
  }

  function reveal(store: RunStore): void {
    if (store.reveal()) services.broadcast('runs:changed', store.game.id);
  }

  function revealAll(): void {
    services.shared(openRunStores).forEach(reveal);
  }

  /** Holds an action back from History, or tells History of it. */
  function publish(
    store: RunStore,
    listed: ListedRun,
    heldFor: Electron.BrowserWindow | undefined,
  ): void {
    reveal(store);
    if (heldFor) {
      store.holdBack(listed);
      // History can outlive the window in which the action was being shown.
      heldFor.off('closed', revealAll).once('closed', revealAll);
    } else if (store.game.endless ?? listed.outcome !== null) {
      services.broadcast('runs:changed', store.game.id);
    }
  }

  function* standingIn(
    store: RunStore,
    player: Player,
  ): Work<RunsRequests['runs:standing']['output']> {
    const { game } = store;
    yield* store.readyToList();
    const seen = runsBy(services.profiles, player.id, store.history());
    yield;
    const own = store.own(player);
    const day = formatDay(now());
    const seed = dailySeed(day);
    return {
      inPlay: runsInPlay(game, own),
      daily: { day, seed, tried: hasTried(own, seed) },
      freshSeed: freshSeedOf(game.id),
      bests: bestsOf(game, seen),
      progress: game.progressOf(own),
    };
  }

  return {
    'runs:standing': {
      input: v.object(ofGame),
      run({ game }) {
        const [store, player] = [storeOf(game), services.signedIn];
        return read(store, standingIn(store, player));
      },
    },
    'runs:in-play': {
      input: v.undefined(),
      async run() {
        const player = services.signedIn;
        const inPlay: Record<string, ListedRun[]> = {};
        for (const store of services.shared(openRunStores)) {
          await inSlices(store.readyToPlay());
          inPlay[store.game.id] = store.inPlay(player);
        }
        return inPlay;
      },
    },
    'runs:daily': {
      input: v.object(ofGame),
      async run({ game }) {
        const [store, player] = [storeOf(game), services.signedIn];
        await read(store, store.readyToSearch());
        return dailyStateOf(store.onSeed(player, dailySeed(formatDay(now()))));
      },
    },
    'runs:start': {
      input: v.object({
        ...ofGame,
        seed: seedRequestSchema,
        choices: v.unknown(),
        action: v.optional(v.unknown()),
        unseen,
      }),
      run({ game: id, seed, choices, action, unseen: isUnseen }, caller) {
        const [store, player] = [storeOf(id), services.signedIn];
        const wanted = { seed, choices: v.parse(store.game.choicesSchema, choices) };
        const first = v.parse(v.optional(actionSchema(store.game)), action);
        return change(store, store.readyToList(), (): Result<ListedRun> => {
          const started = store.start(player, wanted, first, now(), freshSeedOf(id));
          if (!started.ok) return started;
          freshSeeds.delete(id);
          publish(store, started.value, isUnseen ? caller : undefined);
          // For the run that it may have abandoned.
          services.broadcast('runs:changed', id);
          return started;
        });
      },
    },
    'runs:act': {
      input: v.object({ ...ofRun, action: v.unknown(), unseen }),
      run({ game: id, key, action, unseen: isUnseen }, caller) {
        const [store, player] = [storeOf(id), services.signedIn];
        const checked = v.parse(actionSchema(store.game), action);
        return change(store, store.readyToPlay(), () => {
          const acted = store.act(player, key, checked, now());
          if (acted.ok) publish(store, acted.value, isUnseen ? caller : undefined);
          return acted;
        });
      },
    },
    'runs:count-hint': {
      input: v.object(ofRun),
      run({ game, key }) {
        const [store, player] = [storeOf(game), services.signedIn];
        return change(store, store.readyToPlay(), () => store.countHint(player, key));
      },
    },
    'runs:reveal': {
      input: v.object(ofGame),
      run({ game }) {
        const store = storeOf(game);
        return change(store, store.readyToPlay(), (): undefined => {
          reveal(store);
        });
      },
    },
    'runs:history': {
      input: v.object({ ...ofGame, start: countSchema }),
      async run({ game, start }) {
        const store = storeOf(game);
        await read(store, store.readyToList());
        const all = store.history();
        return { runs: all.slice(start, start + RUNS_A_PAGE), total: all.length };
      },
    },
  };
}
