import * as v from 'valibot';
import { RUN_GAMES } from '../../../core/games/index.ts';
import { bestsOf, runsBy } from '../../../core/runs/bests.ts';
import { dailyStateOf } from '../../../core/runs/daily.ts';
import type { ListedRun } from '../../../core/runs/game.ts';
import { actionSchema } from '../../../core/runs/run.ts';
import { dailySeed } from '../../../core/runs/seeds.ts';
import { hasTried, runsInPlay, seedRequestSchema } from '../../../core/runs/start.ts';
import type { Result } from '../../../core/shared/result.ts';
import { formatDay } from '../../../core/shared/time.ts';
import { newSeed, now } from '../../chance-and-clock.ts';
import type { Services } from '../../services.ts';
import type { DataFolder } from '../../storage/data-folder.ts';
import { GamesFile } from '../../storage/games.ts';
import { RunStore } from '../../storage/run-store.ts';
import type { RunsRequests } from '../channels/runs.ts';
import type { Handlers } from '../handler.ts';

const ofGame = { game: v.picklist(RUN_GAMES.map(({ id }) => id)) };
const ofRun = { ...ofGame, key: v.string() };
const unseen = v.optional(v.boolean());

export function openRunStores(folder: DataFolder, services: Services): RunStore[] {
  const games = new GamesFile(folder);
  return RUN_GAMES.map((game) => new RunStore(folder, game, () => services.profiles, games));
}

export function runsHandlers(services: Services): Handlers<RunsRequests> {
  const drawSeed = (): string => newSeed().toUpperCase();
  const freshSeeds = new Map<string, string>();

  function storeOf(id: string): RunStore {
    const store = services.shared(openRunStores).find(({ game }) => game.id === id);
    if (!store) throw new Error(`There is no game “${id}”.`);
    return store;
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

  return {
    'runs:standing': {
      input: v.object(ofGame),
      run({ game: id }) {
        const store = storeOf(id);
        const { game } = store;
        const own = store.own(services.signedIn);
        const seen = runsBy(services.profiles, services.signedIn.id, store.history());
        const day = formatDay(now());
        const seed = dailySeed(day);
        return {
          inPlay: runsInPlay(game, own),
          daily: { day, seed, tried: hasTried(own, seed) },
          freshSeed: freshSeedOf(id),
          bests: bestsOf(game, seen),
          progress: game.progressOf(own),
        };
      },
    },
    'runs:in-play': {
      input: v.undefined(),
      run: () =>
        Object.fromEntries(
          services
            .shared(openRunStores)
            .map((store) => [store.game.id, store.inPlay(services.signedIn)]),
        ),
    },
    'runs:daily': {
      input: v.object(ofGame),
      run: ({ game }) =>
        dailyStateOf(storeOf(game).onSeed(services.signedIn, dailySeed(formatDay(now())))),
    },
    'runs:start': {
      input: v.object({
        ...ofGame,
        seed: seedRequestSchema,
        choices: v.unknown(),
        action: v.optional(v.unknown()),
        unseen,
      }),
      run({ game: id, seed, choices, action, unseen: isUnseen }, caller): Result<ListedRun> {
        const store = storeOf(id);
        const wanted = { seed, choices: v.parse(store.game.choicesSchema, choices) };
        const first = v.parse(v.optional(actionSchema(store.game)), action);
        const started = store.start(services.signedIn, wanted, first, now(), freshSeedOf(id));
        if (!started.ok) return started;
        freshSeeds.delete(id);
        publish(store, started.value, isUnseen ? caller : undefined);
        // For the run that it may have abandoned.
        services.broadcast('runs:changed', id);
        return started;
      },
    },
    'runs:act': {
      input: v.object({ ...ofRun, action: v.unknown(), unseen }),
      run({ game: id, key, action, unseen: isUnseen }, caller) {
        const store = storeOf(id);
        const checked = v.parse(actionSchema(store.game), action);
        const acted = store.act(services.signedIn, key, checked, now());
        if (acted.ok) publish(store, acted.value, isUnseen ? caller : undefined);
        return acted;
      },
    },
    'runs:count-hint': {
      input: v.object(ofRun),
      run: ({ game, key }) => storeOf(game).countHint(services.signedIn, key),
    },
    'runs:reveal': {
      input: v.object(ofGame),
      run({ game }): undefined {
        reveal(storeOf(game));
      },
    },
    'runs:history': { input: v.object(ofGame), run: ({ game }) => storeOf(game).history() },
  };
}
