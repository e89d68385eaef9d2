import * as v from 'valibot';
import { compareJson } from '../shared/join.ts';
import { countSchema } from '../shared/schemas.ts';
import { keepWhere, mapEach, type Work } from '../shared/work.ts';
import type { RunGame, Shape } from './game.ts';
import { runSchema, type Run } from './run.ts';

/** The run before a line's own actions: how many it had, and when the last of them was played. */
const followsSchema = v.object({ actions: countSchema, epochMs: v.optional(countSchema) });

/** A run as it is filed: whole, or only the actions that follow an earlier line. */
export type FiledRun<S extends Shape = Shape> = Run<S> & {
  readonly follows?: v.InferOutput<typeof followsSchema> | undefined;
};

export function filedRunSchema<S extends Shape>(
  game: RunGame<S>,
): v.GenericSchema<unknown, FiledRun<S>> {
  const part = v.object({ follows: v.optional(followsSchema) });
  return v.pipe(
    runSchema(game),
    v.check((run) => v.is(part, run)),
  );
}

/** What to file so that `before`, which is filed already, becomes `after`. */
export function sequel<S extends Shape>(before: Run<S>, after: Run<S>): FiledRun<S> {
  const follows = { actions: before.actions.length, epochMs: before.played.epochMs };
  return { ...after, follows, actions: after.actions.slice(follows.actions) };
}

interface Link<S extends Shape> {
  readonly line: FiledRun<S>;
  readonly before: Link<S> | undefined;
}

/** The same run for the same last line, so that what is known of a run outlives the next line. */
const wholeRuns = new WeakMap<FiledRun, Run>();

function wholeRun<S extends Shape>(last: Link<S>): Run<S> {
  if (!last.line.follows) return last.line;
  const known = wholeRuns.get(last.line);
  if (known) return known as Run<S>;
  const lines: FiledRun<S>[] = [];
  for (let link: Link<S> | undefined = last; link; link = link.before) lines.push(link.line);
  const { follows: _, ...run } = last.line;
  const { started } = lines.at(-1) ?? run;
  const whole = { ...run, started, actions: lines.reverse().flatMap(({ actions }) => actions) };
  wholeRuns.set(last.line, whole);
  return whole;
}

/**
 * The runs that filed lines make up. A line that names no time follows the nearest line above it
 * with the right count, so that two PCs' files, one after the other, keep their games apart.
 * A run ends where a line is missing, and its later lines are `stranded`.
 */
export function* gatherRuns<S extends Shape>(
  lines: readonly FiledRun<S>[],
): Work<{ runs: Run<S>[]; stranded: FiledRun<S>[] }> {
  const links = new Map<string, Link<S>>();
  const ends = new Set<Link<S>>();
  const earlierOf = (line: FiledRun<S>): number => line.follows?.actions ?? 0;

  function attach(line: FiledRun<S>): boolean {
    const { id, follows, actions, played } = line;
    const earlier = earlierOf(line);
    const before = earlier > 0 ? links.get([id, earlier, follows?.epochMs].join()) : undefined;
    if (earlier > 0 && !before) return false;
    const link = { line, before };
    if (before) ends.delete(before);
    ends.add(link);
    for (const time of [undefined, played.epochMs]) {
      links.set([id, earlier + actions.length, time].join(), link);
    }
    return true;
  }

  // A line may stand above the one that it follows, where files were joined.
  const early = yield* keepWhere(lines, (line) => !attach(line));
  early.sort((one, other) => earlierOf(one) - earlierOf(other));
  const stranded = yield* keepWhere(early, (line) => !attach(line));
  return { runs: yield* mapEach([...ends], wholeRun), stranded };
}

/** The same order on every PC, down to runs that differ only in a key that this version lacks. */
function byTime(one: Run, other: Run): number {
  return (
    one.played.epochMs - other.played.epochMs ||
    one.started.epochMs - other.started.epochMs ||
    compareJson(one, other)
  );
}

function isBeginningOf({ actions }: Run, other: Run): boolean {
  return JSON.stringify(actions) === JSON.stringify(other.actions.slice(0, actions.length));
}

/**
 * Each run once, oldest first. One that is the beginning of another gives way to it, and one that
 * was continued in two ways is two runs. Neither order nor repeats change the result.
 */
export function joinRuns<S extends Shape>(runs: readonly Run<S>[]): Run<S>[] {
  const fullestFirst = runs.toSorted(
    (one, other) =>
      other.actions.length - one.actions.length || other.hints - one.hints || byTime(other, one),
  );
  const byId = new Map<string, Run<S>[]>();
  for (const run of fullestFirst) {
    const kept = byId.get(run.id) ?? [];
    if (!kept.some((other) => isBeginningOf(run, other))) byId.set(run.id, [...kept, run]);
  }
  return [...byId.values()].flat().sort(byTime);
}
