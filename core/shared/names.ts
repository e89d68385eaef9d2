import { fail, ok, type Result } from './result.ts';

export const MAX_NAME_LENGTH = 40;

// Line and paragraph separators and lone surrogates break a line of a file as a control does.
const CONTROL_CHARACTER = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u;

const UNSEEN = /^[\s\p{Default_Ignorable_Code_Point}\u2800]*$/u;
/** What a name picks up at its ends when it is copied from a page or a chat. */
const UNSEEN_ENDS =
  /^[\s\u200B\u200E\u200F\u2060]+|(?<![\s\u200B\u200E\u200F\u2060])[\s\u200B\u200E\u200F\u2060]+$/g;

/** A name as it may stand in a file: trimmed, in NFC, and within the limits. */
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

/** A new name for a player, hero, creature or character, which must also be one that can be seen. */
export function parseTypedName(text: string): Result<string> {
  return parseName(UNSEEN.test(text) ? '' : text.replace(UNSEEN_ENDS, ''));
}

/** Such text has no accents to encode, so a long list of it can skip that work. */
export function isAscii(text: string): boolean {
  return /^[ -~]*$/.test(text);
}

/**
 * Equal for two names that differ only in letter case or in how their accents are encoded. As in
 * Unicode's case folding, i, ı and İ are three letters. Players' ids come from it: keep it stable.
 */
export function nameKey(name: string): string {
  if (isAscii(name)) return name.toLowerCase();
  return name
    .normalize('NFD')
    .replace(/[^ı]+/g, (part) => part.toLowerCase().toUpperCase().toLowerCase())
    .normalize('NFC');
}

function turkishKey(name: string): string {
  return nameKey(name.normalize('NFC').replaceAll('İ', 'i').replaceAll('I', 'ı'));
}

/**
 * Whether one name could be typed for the other, in English capitals or in Turkish ones. KIR is
 * both Kir and Kır, which are two names, so to choose among several use `findByName`.
 */
export function sameName(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other) || turkishKey(one) === turkishKey(other);
}

/** What a typed name means, in any letter case. */
export function findByName<Named extends { readonly name: string }>(
  all: readonly Named[],
  typed: string,
): Named | undefined {
  const key = nameKey(typed);
  return (
    all.find(({ name }) => nameKey(name) === key) ?? all.find(({ name }) => sameName(name, typed))
  );
}

/** Text without its case and accents, so that a search for "hoa" finds "Hỏa". */
export function searchKey(text: string): string {
  const bare = nameKey(text).normalize('NFD').replace(/\p{M}/gu, '');
  return bare.replaceAll('đ', 'd').replaceAll('ı', 'i');
}
