import * as v from 'valibot';
import { ELEMENTS } from '../battle/elements.ts';
import { TEAM_SIZE, trioOf } from '../battle/hero.ts';
import { LONGEST_LIMIT, RULES_VERSION } from '../battle/match.ts';
import { CHALLENGE_POOL, puzzleOf } from '../games/arena/puzzles/puzzle.ts';
import { RUN_GAMES } from '../games/index.ts';
import { figureChoiceSchema, heroListSchema } from '../roster/hero-schema.ts';
import { MAX_HEROES } from '../roster/limits.ts';
import { listRun, runSchema } from '../runs/run.ts';
import { seedSchema } from '../runs/seeds.ts';
import { nameKey } from '../shared/names.ts';
import { fail, ok, type Result } from '../shared/result.ts';
import { nameSchema, wholeNumber } from '../shared/schemas.ts';
import { unpack } from './envelope.ts';
import type { Shared } from './shared.ts';
import { whyUnwatchable } from './write.ts';

const version = wholeNumber(1, Number.MAX_SAFE_INTEGER);

const heroes = v.pipe(
  v.array(v.array(v.unknown())),
  v.transform((rows): unknown =>
    rows.map(([name, element, health, attack, defense, speed]) => {
      return { name, element, health, attack, defense, speed };
    }),
  ),
  heroListSchema,
  v.check((list) => new Set(list.map(({ name }) => nameKey(name))).size === list.length),
);

const team = v.pipe(
  heroes,
  v.length(TEAM_SIZE),
  v.transform((list) => trioOf(list)),
);

function parse<Value>(schema: v.GenericSchema<unknown, Value>, data: unknown): Value {
  return v.parse(schema, data, { abortEarly: true });
}

function readMatch([rules, ...rest]: unknown[]): Result<Shared> {
  if (parse(version, rules) > RULES_VERSION) return fail('code-newer');
  const ticks = wholeNumber(1, LONGEST_LIMIT);
  const row = v.tuple([nameSchema, nameSchema, team, team, v.picklist(ELEMENTS), ticks]);
  const [first, second, a, b, environment, limit] = parse(row, rest);
  const setup = { teams: { a, b }, environment, limit };
  return ok({ kind: 'match', players: { a: first, b: second }, setup });
}

/** A code does not say how its puzzle is solved: every team is tried here. */
function readPuzzle([rules, ...rest]: unknown[]): Result<Shared> {
  if (parse(version, rules) > RULES_VERSION) return fail('code-newer');
  const row = v.tuple([nameSchema, team, v.pipe(heroes, v.maxLength(CHALLENGE_POOL))]);
  const [author, enemy, pool] = parse(row, rest);
  const puzzle = puzzleOf(enemy, pool);
  return puzzle ? ok({ kind: 'puzzle', author, puzzle }) : fail('code-unsolvable');
}

function readRoster(content: unknown[]): Result<Shared> {
  const choices = v.pipe(v.array(figureChoiceSchema), v.maxLength(MAX_HEROES));
  const [name, list, figures] = parse(v.tuple([nameSchema, heroes, choices]), content);
  return ok({ kind: 'roster', name, heroes: list, figures });
}

function readRun(content: unknown[]): Result<Shared> {
  const [id, format, stored] = parse(v.tuple([v.string(), version, v.unknown()]), content);
  const game = RUN_GAMES.find((one) => one.id === id);
  if (!game || format > game.migrations.length + 1) return fail('code-newer');
  const data = game.migrations.slice(format - 1).reduce((run, migrate) => migrate(run), stored);
  const { rules } = parse(v.object({ rules: version }), data);
  if (rules > game.rules.length) return fail('code-newer');
  const run = parse(runSchema(game), data);
  const error = whyUnwatchable(game, run);
  if (error) return { ok: false, error };
  const listed = listRun(game, run);
  return listed.ok ? ok({ kind: 'run', game, listed: listed.value }) : fail('code-impossible');
}

function readSeed([id, data]: unknown[]): Result<Shared> {
  const game = RUN_GAMES.find((one) => one.id === parse(v.string(), id));
  if (!game) return fail('code-newer');
  const setup = parse(game.setupSchema, data);
  parse(seedSchema, setup.seed);
  return ok({ kind: 'seed', game, setup });
}

const READERS = new Map([
  ['match', readMatch],
  ['puzzle', readPuzzle],
  ['roster', readRoster],
  ['run', readRun],
  ['seed', readSeed],
]);

/** What the first code in a text holds, checked by the rules of its game. */
export function readCode(text: string): Result<Shared> {
  const json = unpack(text);
  if (!json.ok) return json;
  try {
    const row = v.tupleWithRest([v.string()], v.unknown());
    const [kind, ...content] = parse(v.pipe(v.string(), v.parseJson(), row), json.value);
    return READERS.get(kind)?.(content) ?? fail('code-newer');
  } catch (error) {
    // The games' migrations refuse by throwing, so every check here does.
    if (v.isValiError(error)) return fail('code-impossible');
    throw error;
  }
}
