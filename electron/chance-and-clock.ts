import { randomBytes } from 'node:crypto';
import type { Moment } from '../core/shared/time.ts';

export function now(): Moment {
  const date = new Date();
  return { epochMs: date.getTime(), offset: 0 - date.getTimezoneOffset() };
}

/** Twelve hexadecimal digits: short enough to read out and type in. */
export function newSeed(): string {
  return randomBytes(6).toString('hex');
}
