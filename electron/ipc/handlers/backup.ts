import { basename } from 'node:path';
import * as v from 'valibot';
import { fail, ok, type Result } from '../../../core/shared/result.ts';
import { formatDay } from '../../../core/shared/time.ts';
import type { RestorePlan } from '../../backup/restore.ts';
import { openStores, type Stores } from '../../backup/stores.ts';
import { now } from '../../chance-and-clock.ts';
import type { Services } from '../../services.ts';
import { publishShellState } from '../../shell-state.ts';
import { t } from '../../text.ts';
import { chooseFile, exportFile } from '../../windows/file-dialogs.ts';
import { openWindows } from '../../windows/windows.ts';
import type { BackupRequests } from '../channels/backup.ts';
import type { Handlers } from '../handler.ts';
import { openRunStores } from './runs.ts';

type Restored = BackupRequests['backup:restore']['output'];

const nothing = v.undefined();

/** Imported late, as is the packing below: the ZIP libraries are large, and seldom needed. */
const planRestoreOf = async (stores: Stores, path: string): Promise<Result<RestorePlan>> =>
  (await import('../../backup/restore.ts')).planRestoreOf(stores, path);

export function backupHandlers(services: Services): Handlers<BackupRequests> {
  const stores = (): Stores =>
    openStores(services.folder, (open) => services.shared(open), services.shared(openRunStores));
  let chosen: string | undefined;
  let restoring: Promise<Restored> | undefined;

  async function restore(): Promise<Restored> {
    if (chosen === undefined) return fail('backup.none-chosen');
    // Planned afresh, since the folder may have changed while the preview was open.
    const plan = await planRestoreOf(stores(), chosen);
    if (!plan.ok) return plan;
    await plan.value.carryOut();
    // Before the answer, since the first screen then asks whether a player came.
    publishShellState(services);
    const { summary } = plan.value;
    if (summary.added.settings > 0) {
      services.shared(openWindows).setFullScreen(stores().settings.read().fullScreen);
    }
    return ok(summary);
  }

  return {
    'backup:save': {
      input: nothing,
      async run(_, window) {
        const { gatherFiles } = await import('../../backup/gather.ts');
        const { packZip } = await import('../../backup/zip.ts');
        const files = await gatherFiles(stores());
        if (!files.ok) return files;
        const name = `${t('native.backup-name', { day: formatDay(now()) })}.zip`;
        const saved = await exportFile(services, window, name, () => packZip(files.value));
        return saved.ok ? ok(saved.value ?? null) : saved;
      },
    },
    'backup:choose': {
      input: nothing,
      async run(_, window) {
        const path = await chooseFile(services, window, [{ name: 'ZIP', extensions: ['zip'] }]);
        if (path === undefined) return null;
        chosen = path;
        const plan = await planRestoreOf(stores(), path);
        return { file: basename(path), summary: plan.ok ? ok(plan.value.summary) : plan };
      },
    },
    'backup:restore': {
      input: nothing,
      // Two at once would each find the same lines lacking, and both add them.
      run: () => (restoring = restoring?.then(restore, restore) ?? restore()),
    },
  };
}
