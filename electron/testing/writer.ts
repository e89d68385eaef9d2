// A process for tests to kill or to race: FOLDER replace|append TEXT STEP, FOLDER race TEXT COUNT,
// or FOLDER quit-export TEXT.
import { join } from 'node:path';
import { DataFolder } from '../storage/data-folder.ts';
import { exportBytes } from '../storage/save-file.ts';
import { faultyDisk } from './faulty-disk.ts';

const [path = '', job, text = '', number] = process.argv.slice(2);

if (job === 'race') {
  const folder = new DataFolder(path);
  for (let line = 0; line < Number(number); line += 1)
    folder.appendLine('file.txt', `${line} ${text}`);
} else if (job === 'quit-export') {
  void exportBytes(join(path, 'file.txt'), Buffer.from(text));
  process.exit();
} else {
  const folder = new DataFolder(path, faultyDisk({ step: Number(number), kind: 'kill' }).disk);
  if (job === 'replace') folder.replace('file.txt', Buffer.from(`${text}\n`));
  else folder.appendLine('file.txt', text);
}
