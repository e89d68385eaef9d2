import { clipboard } from 'electron';
import * as v from 'valibot';
import { markSeen, signIn } from '../../../core/players/profiles.ts';
import { settingsSchema } from '../../../core/players/schemas.ts';
import { ok } from '../../../core/shared/result.ts';
import { recordError } from '../../errors.ts';
import type { Services } from '../../services.ts';
import {
  changeSettings,
  publishShellState,
  shellState,
  showDataFolder,
} from '../../shell-state.ts';
import { openProfiles } from '../../storage/player-files.ts';
import { openWindows } from '../../windows/windows.ts';
import type { ShellRequests } from '../channels/shell.ts';
import type { Handlers } from '../handler.ts';

const text = v.pipe(v.string(), v.maxLength(1_000_000));
const nothing = v.undefined();

export function shellHandlers(services: Services): Handlers<ShellRequests> {
  const profiles = services.shared(openProfiles);
  return {
    'shell:state': { input: nothing, run: () => shellState(services) },
    'shell:sign-in': {
      input: text,
      run(name) {
        const signedIn = signIn(profiles.read(), name);
        if (!signedIn.ok) return signedIn;
        profiles.update(() => signedIn.value);
        return ok(publishShellState(services));
      },
    },
    'shell:mark-seen': {
      input: v.pipe(v.string(), v.regex(/^[a-z0-9.:-]{1,64}$/)),
      run(intro) {
        profiles.update((known) => markSeen(known, intro));
        return publishShellState(services);
      },
    },
    'shell:change-settings': {
      input: v.partial(settingsSchema),
      run(change) {
        if (change.fullScreen !== undefined)
          services.shared(openWindows).setFullScreen(change.fullScreen);
        return changeSettings(services, change);
      },
    },
    'shell:retry-saves': {
      input: nothing,
      run() {
        services.folder.retry();
        return shellState(services);
      },
    },
    'shell:dismiss-notices': {
      input: nothing,
      run() {
        services.folder.dismissNotices();
        return shellState(services);
      },
    },
    'shell:answer-offer': {
      input: v.object({ name: text, restore: v.boolean() }),
      run({ name, restore }): undefined {
        services.folder.answerOffer(name, restore);
      },
    },
    'shell:open-history': {
      input: nothing,
      run(): undefined {
        services.shared(openWindows).show('history');
      },
    },
    'shell:open-data-folder': {
      input: nothing,
      run(): undefined {
        showDataFolder(services);
      },
    },
    'shell:copy': {
      input: text,
      async run(copied): Promise<undefined> {
        await clipboard.writeText(copied);
      },
    },
    'shell:log-error': {
      input: text,
      run(details): undefined {
        recordError(services, details);
      },
    },
  };
}
