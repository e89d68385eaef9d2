import { isCancelled } from '../workers/cancelled.ts';
import { request, subscribe } from './bridge.ts';

/** The details of the unexpected error that the player has not closed yet. */
export const unexpected = $state<{ details: string | undefined }>({ details: undefined });

export function reportError(error: unknown): void {
  const details = error instanceof Error ? (error.stack ?? error.message) : String(error);
  if (details === unexpected.details) return;
  unexpected.details ??= details;
  request('shell:log-error', details).catch(() => {
    // Reporting a failure to report would never end. The details are on screen.
  });
}

export function catchStrayErrors(): void {
  addEventListener('error', ({ error }) => {
    // The browser's own remarks, such as a deferred resize, come without an error.
    if (error) reportError(error);
  });
  addEventListener('unhandledrejection', (event) => {
    // A worker that is stopped with its screen leaves nobody waiting for an answer.
    if (isCancelled(event.reason)) event.preventDefault();
    else reportError(event.reason);
  });
  subscribe('shell:error', (details) => (unexpected.details ??= details));
}
