import type { Result } from '../../../core/shared/result.ts';
import type { Shared } from '../../../core/sharing/shared.ts';

export interface SharingRequests {
  /** The name of the file written, or undefined when the dialog is cancelled. */
  'sharing:save': {
    input: { kind: Shared['kind']; code: string };
    output: Result<string | undefined>;
  };
  /** Null when the dialog is cancelled. */
  'sharing:choose': { input: undefined; output: { name: string; text: Result<string> } | null };
  /** Gives its name on the shelf, or that of the equal roster that was there already. */
  'sharing:add-roster': {
    input: Omit<Extract<Shared, { kind: 'roster' }>, 'kind'>;
    output: Result<{ name: string; added: boolean }>;
  };
}
