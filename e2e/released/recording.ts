import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';

type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

const pathOf = (name: string): string => join(import.meta.dirname, `${name}.json.gz`);

export function readRecording(name: string): Record<string, Json> {
  return JSON.parse(gunzipSync(readFileSync(pathOf(name))).toString()) as Record<string, Json>;
}

export function writeRecording(name: string, values: object): void {
  const text = JSON.stringify(values, (_key, value: unknown) => spelled(value));
  writeFileSync(pathOf(name), gzipSync(text, { level: 9 }));
}

/** Spells out what JSON would drop or turn into null. */
function spelled(value: unknown): unknown {
  if (value === undefined || typeof value === 'function') return `<${typeof value}>`;
  if (typeof value === 'number' && !Number.isFinite(value)) return `<${value}>`;
  return value;
}

/** Where today's value breaks the promise: each recorded key keeps its value, and more may come. */
export function departures(recorded: Json, today: unknown, path = ''): string[] {
  const differs = (now: string, was: string): string[] => [`${path} is ${now}, and was ${was}`];
  const shown = (value: unknown): string => JSON.stringify(spelled(value)).slice(0, 400);
  if (recorded === null || typeof recorded !== 'object') {
    return spelled(today) === recorded ? [] : differs(shown(today), shown(recorded));
  }
  if (!today || typeof today !== 'object' || Array.isArray(today) !== Array.isArray(recorded)) {
    return differs(shown(today), shown(recorded));
  }
  if (Array.isArray(today) && Array.isArray(recorded) && today.length !== recorded.length) {
    return differs(`${today.length} long`, `${recorded.length} long`);
  }
  return Object.entries(recorded).flatMap(([key, value]) =>
    departures(value, Reflect.get(today, key), `${path}.${key}`),
  );
}
