import type { Profiles } from '../../../core/players/profiles.ts';
import type { Settings } from '../../../core/players/settings.ts';
import type { Notice, Result } from '../../../core/shared/result.ts';
import type { LanguageTag } from '../../../core/text/languages.ts';

export interface ShellState {
  readonly profiles: Profiles;
  readonly settings: Settings;
  readonly language: LanguageTag;
  readonly version: string;
  readonly notices: readonly Notice[];
  /** For each file with something unsaved: which file, and why. */
  readonly unsaved: readonly Notice[];
  /** The files whose last good version is on offer. */
  readonly offers: readonly string[];
}

export interface ShellRequests {
  'shell:state': { input: undefined; output: ShellState };
  'shell:sign-in': { input: string; output: Result<ShellState> };
  'shell:mark-seen': { input: string; output: ShellState };
  'shell:change-settings': { input: Partial<Settings>; output: ShellState };
  'shell:retry-saves': { input: undefined; output: ShellState };
  'shell:dismiss-notices': { input: undefined; output: ShellState };
  'shell:answer-offer': { input: { name: string; restore: boolean }; output: undefined };
  'shell:open-history': { input: undefined; output: undefined };
  'shell:open-data-folder': { input: undefined; output: undefined };
  'shell:copy': { input: string; output: undefined };
  'shell:log-error': { input: string; output: undefined };
}

export interface ShellEvents {
  'shell:changed': ShellState;
  /** Another program has changed the player's data, so whatever shows any asks for it again. */
  'shell:arrived': undefined;
  /** The details of an unexpected error in the main process. */
  'shell:error': string;
  /** Chosen from the native menu. */
  'shell:show-dialog': 'keys' | 'about';
}
