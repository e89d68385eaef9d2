import { formatIso } from '../core/shared/time.ts';
import { now } from './chance-and-clock.ts';
import type { Services } from './services.ts';
import { logError } from './storage/error-log.ts';

export function describeError(error: unknown): string {
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}

export function recordError({ folder }: Services, details: string): void {
  logError(folder, formatIso(now()), details);
}

/** An error that nothing caught is logged and shown, and the game goes on. */
export function catchStrayErrors(services: Services): void {
  const report = (error: unknown): void => {
    const details = describeError(error);
    recordError(services, details);
    services.broadcast('shell:error', details);
  };
  process.on('uncaughtException', report);
  process.on('unhandledRejection', report);
}
