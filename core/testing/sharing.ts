import { orThrow } from '../shared/result.ts';
import type { Shared } from '../sharing/shared.ts';
import { writeCode } from '../sharing/write.ts';

export function codeOf(shared: Shared): string {
  return orThrow(writeCode(shared));
}
