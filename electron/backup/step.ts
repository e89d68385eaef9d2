import { readContent } from '../storage/json-content.ts';
import type { Versioned } from '../storage/versioned.ts';
import type { Gain } from '../../core/players/backup.ts';

/** One part of a restore, worked out and not yet taken. */
export interface Step {
  readonly kind: Gain;
  /** How many records it adds or brings further. A step with none is not taken. */
  readonly count: number;
  /** A long one gives a promise. */
  take(): unknown;
}

/** Undefined if the backup lacks the file, or if it cannot be read. */
export function dataIn<Data>(
  bytes: Uint8Array | undefined,
  format: Versioned<Data>,
): Data | undefined {
  const content = bytes && readContent(bytes, format);
  return content?.ok ? content.value.data : undefined;
}
