import { fail, ok, type Result } from './result.ts';

export const MAX_NAME_LENGTH = 40;

// Line and paragraph separators and lone surrogates break a line of a file as a control does.
const CONTROL_CHARACTER = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u;

/** The name of a player, hero, creature or character: trimmed, in NFC, and within the limits. */
export function parseName(text: string): Result<string> {
  const name = text.trim().normalize('NFC');
  if (name === '') return fail('name-empty');
  if (CONTROL_CHARACTER.test(name)) {
    return fail('name-control');
  }
  const length = Array.from(name).length;
  if (length > MAX_NAME_LENGTH) {
    return fail('name-long', { limit: MAX_NAME_LENGTH, length });
  }
  return ok(name);
}

/** Equal for two names that differ only in letter case or in how their accents are encoded. */
export function nameKey(name: string): string {
  return name.normalize('NFD').toLowerCase().toUpperCase().toLowerCase().normalize('NFC');
}

export function sameName(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other);
}

/** Text without its case and accents, so that a search for "hoa" finds "Hỏa". */
export function searchKey(text: string): string {
  return nameKey(text).normalize('NFD').replace(/\p{M}/gu, '').replaceAll('đ', 'd');
}
