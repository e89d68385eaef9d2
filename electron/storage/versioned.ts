import * as v from 'valibot';
import { fail, ok, type Failure, type Result } from '../../core/shared/result.ts';

const header = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** JSON that carries its format's `version`. A failure's message follows the name of its source. */
export function parseVersioned<Value>(
  text: string,
  version: number,
  schema: v.GenericSchema<unknown, Value>,
): Result<Value, Failure<'newer' | 'damaged'>> {
  const json = parseJson(text);
  if (!v.is(header, json)) return fail('damaged', 'is damaged: it is not JSON with a version');
  if (json.version > version) return fail('newer', 'comes from a newer version of Hero Arena');
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  return fail('damaged', `is damaged at “${v.getDotPath(parsed.issues[0]) ?? 'data'}”`);
}
