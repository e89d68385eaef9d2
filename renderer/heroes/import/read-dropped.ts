import { MAX_ROSTER_BYTES, tooManyBytes } from '../../../core/roster/limits.ts';
import type { Roster } from '../../../core/roster/roster.ts';
import { fail, type Result } from '../../../core/shared/result.ts';
import { request } from '../../shell/bridge.ts';

/** A page never names a path, so a dropped file crosses to the main process as bytes. */
export async function readDropped(file: File): Promise<Result<Roster>> {
  if (file.size > MAX_ROSTER_BYTES) return tooManyBytes();
  const content = await file.arrayBuffer().catch(() => null);
  if (!content) return fail('unreadable', 'It is a folder, or it cannot be read.');
  return request('heroes:read-dropped', new Uint8Array(content).toBase64());
}
