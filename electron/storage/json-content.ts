import * as v from 'valibot';
import { decodeStrictUtf8, decodeText } from '../../core/shared/decode-text.ts';
import { fail, ok, type Failure, type Result } from '../../core/shared/result.ts';
import { migrate, parseEnvelope, versionOf, type Versioned } from './versioned.ts';

/** What a saved file's bytes come to. */
export interface Content<Data> {
  readonly version: number;
  readonly data: Data;
  /** How many of its entries could not be read, and are left out of `data`. */
  readonly damaged: number;
  /** Whether it has a key that saving `data` would drop. */
  readonly hasUnknownKeys: boolean;
}

export function formatContent<Data>(format: Versioned<Data>, data: Data): Buffer {
  return Buffer.from(`${JSON.stringify({ version: versionOf(format), data })}\n`);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function dropsKeys(stored: unknown, read: unknown): boolean {
  if (!isObject(stored) || !isObject(read)) return false;
  return Object.keys(stored).some(
    (key) => !Object.hasOwn(read, key) || dropsKeys(stored[key], read[key]),
  );
}

/** A list or an object without the entries that the schema objects to, if any others are left. */
function soundEntries(data: unknown, schema: v.GenericSchema): { rest: unknown; damaged: number } {
  const faulty = new Set(
    v
      .safeParse(schema, data)
      .issues?.map(({ path }) => path?.[0].key)
      .map(String),
  );
  const entries = isObject(data) ? Object.entries(data) : [];
  const sound = entries.filter(([key]) => !faulty.has(key));
  if (sound.length === 0 || sound.length === entries.length) return { rest: data, damaged: 0 };
  const rest = Array.isArray(data) ? sound.map(([, entry]) => entry) : Object.fromEntries(sound);
  return { rest, damaged: entries.length - sound.length };
}

/** One entry that cannot be read costs no other. */
export function readContent<Data>(
  bytes: Uint8Array,
  format: Versioned<Data>,
): Result<Content<Data>, Failure<'newer' | 'damaged'>> {
  const text = decodeStrictUtf8(bytes);
  if (text === null) {
    // Only its last letter is broken where a file was cut short.
    const lossy = decodeText(bytes);
    return fail(
      lossy.indexOf('\uFFFD') === lossy.length - 1 ? 'damaged.not-json' : 'damaged.encoding',
    );
  }
  const stored = parseEnvelope(text);
  if (!stored.ok) return stored;
  const current = migrate(stored.value, { ...format, schema: v.unknown() });
  if (!current.ok) return current;
  const { rest, damaged } = soundEntries(current.value, format.schema);
  const data = migrate({ version: versionOf(format), data: rest }, format);
  if (!data.ok) return data;
  const { version } = stored.value;
  const hasUnknownKeys = dropsKeys({ ...stored.value, data: rest }, { version, data: data.value });
  return ok({ version, data: data.value, damaged, hasUnknownKeys });
}
