import type { Notice } from '../../core/shared/result.ts';

/** Notices or failures in English. */
export function messagesOf(notices: readonly Notice[]): string[] {
  return notices.map(({ message }) => message);
}
