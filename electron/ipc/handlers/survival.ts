import * as v from 'valibot';
import { formatDay } from '../../../core/shared/time.ts';
import { ACTIONS } from '../../../core/games/survival/actions.ts';
import { hasTried, personalBests } from '../../../core/games/survival/bests.ts';
import { replayRun } from '../../../core/games/survival/run.ts';
import { dailyRun } from '../../../core/games/survival/seeds.ts';
import { runWishSchema } from '../../../core/games/survival/start.ts';
import { newSeed, now } from '../../chance-and-clock.ts';
import type { Services } from '../../services.ts';
import { openSurvivalRuns } from '../../storage/survival-runs.ts';
import type { SurvivalRequests } from '../channels/survival.ts';
import type { Handlers } from '../handler.ts';

export function survivalHandlers(services: Services): Handlers<SurvivalRequests> {
  const runs = services.shared(openSurvivalRuns);

  /** Tells the history window if the change ended the run that was in play. */
  function watchingForEnd<Reply>(change: () => Reply): Reply {
    const before = runs.inPlay(services.player);
    const reply = change();
    if (before && before.id !== runs.inPlay(services.player)?.id) {
      services.broadcast('survival:finished', undefined);
    }
    return reply;
  }

  return {
    'survival:summary': {
      input: v.undefined(),
      run() {
        const run = runs.inPlay(services.player);
        if (!run) return null;
        const { days, prizes } = replayRun(run).state;
        return { character: run.character, days, prizes: prizes.length };
      },
    },
    'survival:camp': {
      input: v.undefined(),
      run() {
        const { player } = services;
        const run = runs.inPlay(player) ?? null;
        const finished = runs.finished();
        const day = formatDay(now());
        const daily = dailyRun(day);
        const tried = hasTried(run ? [...finished, run] : finished, player, daily.seed);
        return { run, daily: { ...daily, day, tried }, bests: personalBests(finished, player) };
      },
    },
    'survival:start': {
      input: runWishSchema,
      run: (wish) => watchingForEnd(() => runs.start(services.player, wish, now(), newSeed())),
    },
    'survival:act': {
      input: v.picklist(ACTIONS),
      run: (action) => watchingForEnd(() => runs.act(services.player, action)),
    },
    'survival:count-hint': { input: v.undefined(), run: () => runs.countHint(services.player) },
    'survival:history': { input: v.undefined(), run: () => runs.finished() },
  };
}
