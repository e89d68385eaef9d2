import { basename, resolve } from 'node:path';
import { GAINS, type Gain } from '../../../core/players/backup.ts';
import { formatCount } from '../../../core/shared/numbers.ts';
import { fail } from '../../../core/shared/result.ts';
import { gatherFiles } from '../../backup/gather.ts';
import { planRestoreOf } from '../../backup/restore.ts';
import { openStores } from '../../backup/stores.ts';
import { packZip, startsAsZip } from '../../backup/zip.ts';
import { describeCause } from '../../storage/disk.ts';
import { readRange, statFile } from '../../storage/read-file.ts';
import { exportBytes } from '../../storage/save-file.ts';
import { BadInput, required, type Command } from '../command.ts';
import { formatTable } from '../table.ts';

const LABELS: Readonly<Record<Gain, string>> = {
  players: 'Players',
  heroes: 'Heroes, in place of the stock list',
  rosters: 'Further rosters',
  matches: 'Arena matches',
  games: 'Fights and ended runs',
  runs: 'Games in play',
  series: 'Series',
  puzzles: 'Puzzles',
  figures: 'Figures',
  earlierLists: 'Earlier hero lists',
  settings: 'Settings',
};

export const backupCommand: Command = {
  name: 'backup',
  summary: 'Save everything to one zip file.',
  operands: ['FILE'],
  options: {},
  async run({ operands: [typed = ''], folder }) {
    const file = resolve(typed);
    // No dialog asks first here, and a slip of the keys could name Log.txt.
    if (statFile(file)?.size && !startsAsZip(readRange(file, 0, 2) ?? Buffer.of())) {
      throw new BadInput(`${typed} is there already, and is no zip file. Choose another name.`);
    }
    const files = required(await gatherFiles(openStores(folder)));
    const archive = await packZip(files);
    await exportBytes(file, archive).catch((error: unknown) => {
      const cause = describeCause(error);
      throw new Error(fail('unsaved', { name: basename(file), cause }).error.message);
    });
    return {
      json: { file, bytes: archive.length, files: [...files.keys()] },
      lines: [`Saved ${formatCount(files.size, 'file')} to ${file}`],
    };
  },
};

export const restoreCommand: Command = {
  name: 'restore',
  summary: 'Join a backup with what is there. Nothing is replaced.',
  operands: ['FILE'],
  options: { 'dry-run': { help: 'Only say what would come.' } },
  async run({ operands: [file = ''], options, folder, terminal }) {
    const plan = required(await planRestoreOf(openStores(folder), file), file);
    const restored = !options.has('dry-run');
    if (restored) await plan.carryOut();
    const { added, leavingPlayers, unreadable, ignored } = plan.summary;
    const rows = GAINS.filter((kind) => added[kind] > 0).map((kind) => [
      LABELS[kind],
      String(added[kind]),
    ]);
    terminal.warn([
      ...leavingPlayers.map((name) => `The backup has merged or deleted the player ${name}.`),
      ...(unreadable > 0 ? [`Left out: ${formatCount(unreadable, 'unreadable record')}.`] : []),
      ...(ignored > 0 ? [`Left out: ${formatCount(ignored, 'file')} of no use to the game.`] : []),
    ]);
    return {
      json: { restored, ...plan.summary },
      lines:
        rows.length > 0
          ? [restored ? 'Added:' : 'Would add:', ...formatTable(rows).map((row) => `  ${row}`)]
          : ['Nothing to add: all that the backup holds is here already.'],
    };
  },
};
