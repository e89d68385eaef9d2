import type { RestoreSummary } from '../../../core/players/backup.ts';
import type { Result } from '../../../core/shared/result.ts';

export interface BackupRequests {
  /** Gives the file's name, or nothing if the player cancels. */
  'backup:save': { input: undefined; output: Result<string | null> };
  /** Asks for a file, and says what restoring it would bring. Null if the player cancels. */
  'backup:choose': {
    input: undefined;
    output: { readonly file: string; readonly summary: Result<RestoreSummary> } | null;
  };
  /** Restores the file that was last chosen. */
  'backup:restore': { input: undefined; output: Result<RestoreSummary> };
}
