import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Hero } from '../battle/hero.ts';
import { FIELDS } from './fields.ts';

const HASH_DIGITS = 16;
export const ROSTER_HASH = new RegExp(`^[0-9a-f]{${HASH_DIGITS}}$`);

/** Names these heroes, in this order, however their file spells them. Logs hold it: keep it stable. */
export function rosterHash(heroes: readonly Hero[]): string {
  const text = heroes.map((hero) => FIELDS.map((field) => hero[field]).join(';')).join('\n');
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, HASH_DIGITS);
}
