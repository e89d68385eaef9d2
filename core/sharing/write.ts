import type { Hero } from '../battle/hero.ts';
import { RULES_VERSION } from '../battle/match.ts';
import { ABANDON, type RunGame } from '../runs/game.ts';
import { MAX_ACTIONS, type Run } from '../runs/run.ts';
import { fail, type Failure, type Result } from '../shared/result.ts';
import { pack } from './envelope.ts';
import { MAX_ENDLESS_ACTIONS } from './limits.ts';
import type { Shared } from './shared.ts';

function rowsOf(heroes: readonly Hero[]): unknown[] {
  return heroes.map((one) => [
    one.name,
    one.element,
    one.health,
    one.attack,
    one.defense,
    one.speed,
  ]);
}

/** Lists in place of objects keep a code short. A row may gain further items at its end. */
function contentOf(shared: Shared): unknown[] {
  switch (shared.kind) {
    case 'match': {
      const { players, setup } = shared;
      const teams = [rowsOf(setup.teams.a), rowsOf(setup.teams.b)];
      return [RULES_VERSION, players.a, players.b, ...teams, setup.environment, setup.limit];
    }
    case 'puzzle':
      return [
        RULES_VERSION,
        shared.author,
        rowsOf(shared.puzzle.enemy),
        rowsOf(shared.puzzle.pool),
      ];
    case 'roster':
      return [shared.name, rowsOf(shared.heroes), shared.figures];
    case 'run':
      return [shared.game.id, shared.game.migrations.length + 1, shared.listed.run];
    case 'seed':
      return [shared.game.id, shared.setup];
  }
}

export function whyUnwatchable(game: RunGame, { actions }: Run): Failure | undefined {
  const most = game.endless ? MAX_ENDLESS_ACTIONS : MAX_ACTIONS;
  if (actions.length > most) return fail('code-large.run', { most }).error;
  return actions.every((action) => action === ABANDON) ? fail('code-empty').error : undefined;
}

/** Fails for what no reader would take. Players' ids stay on their own computer. */
export function writeCode(shared: Shared): Result<string> {
  const error = shared.kind === 'run' && whyUnwatchable(shared.game, shared.listed.run);
  if (error) return { ok: false, error };
  return pack(
    JSON.stringify([shared.kind, ...contentOf(shared)], (key, value: unknown) =>
      key === 'playerId' ? undefined : value,
    ),
  );
}
