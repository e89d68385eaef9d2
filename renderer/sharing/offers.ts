import type { RunGame } from '../../core/runs/game.ts';
import { listRun, type Run } from '../../core/runs/run.ts';
import { dayOfSeed } from '../../core/runs/seeds.ts';
import { ok, type Result } from '../../core/shared/result.ts';
import type { Shared } from '../../core/sharing/shared.ts';
import { entryOf } from '../shell/game-entry.ts';
import { session } from '../shell/session.svelte.ts';
import { t } from '../ui/text.ts';

/** One way to share what is on screen: as a code, or as a daily result's lines. */
export interface Offer {
  readonly label: () => string;
  readonly content: Result<Shared | string>;
}

export function codeOffer(shared: Exclude<Shared, { kind: 'puzzle' }>): Offer {
  return { label: () => t(`sharing.offer.${shared.kind}`), content: ok(shared) };
}

export function resultOffer(game: string, day: string, ...lines: readonly string[]): Offer {
  const text = [t('sharing.daily.head', { game, day }), ...lines].join('\n');
  return { label: () => t('sharing.offer.result'), content: ok(text) };
}

/** A daily run's result comes first, since its code would give the day away. */
export function runOffers(game: RunGame, run: Run): Offer[] {
  const player = session.playerOf(run).name;
  const replayed = listRun(game, { ...run, player });
  if (!replayed.ok) return [{ label: () => t('sharing.offer.run'), content: replayed }];
  const listed = replayed.value;
  const { outcome } = listed;
  const watch = codeOffer({ kind: 'run', game, listed });
  const { name, seeded } = entryOf(game.id);
  if (!seeded) return [watch];
  const codes = [watch, codeOffer({ kind: 'seed', game, setup: run.setup })];
  const day = dayOfSeed(run.setup.seed);
  const retry = run.origin === 'daily-retry';
  if (day === undefined || outcome === null || !(retry || run.origin === 'daily')) return codes;
  const verdict = t('sharing.daily.run', { won: outcome === 'won', retry, hints: run.hints });
  return [resultOffer(name(), day, verdict, seeded.describeScore(listed)), ...codes];
}
