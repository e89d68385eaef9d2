import * as v from 'valibot';
import { fail, ok, type Failure, type Result } from '../../core/shared/result.ts';

/** Turns the data of one version into the next one's. It may throw on data that is damaged. */
type Migration = (data: unknown) => unknown;

/** A stored shape and its past. A released migration never changes: a new one joins the end. */
export interface Versioned<Data> {
  readonly migrations: readonly Migration[];
  readonly schema: v.GenericSchema<unknown, Data>;
}

const envelope = v.looseObject({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.optional(v.unknown()),
});
export type Envelope = v.InferOutput<typeof envelope>;

export function versionOf({ migrations }: Pick<Versioned<unknown>, 'migrations'>): number {
  return migrations.length + 1;
}

/** A file or a line of the form `{ version, data }`. */
export function parseEnvelope(text: string): Result<Envelope, Failure<'damaged'>> {
  try {
    return ok(v.parse(envelope, JSON.parse(text)));
  } catch {
    return fail('damaged.not-json');
  }
}

/** An envelope's data in today's shape, checked. */
export function migrate<Data>(
  { version, data }: Envelope,
  format: Versioned<Data>,
): Result<Data, Failure<'newer' | 'damaged'>> {
  if (version > versionOf(format)) return fail('newer');
  try {
    const current = format.migrations.slice(version - 1).reduce((old, step) => step(old), data);
    return ok(v.parse(format.schema, current, { abortEarly: true }));
  } catch (error) {
    const path = v.isValiError(error) ? v.getDotPath(error.issues[0]) : null;
    return fail('damaged.at', { place: path === null ? 'data' : `data.${path}` });
  }
}
