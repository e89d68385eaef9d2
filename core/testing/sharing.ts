import type { Shared } from '../sharing/shared.ts';
import { writeCode } from '../sharing/write.ts';

export function codeOf(shared: Shared): string {
  const code = writeCode(shared);
  if (!code.ok) throw new Error(code.error.message);
  return code.value;
}
