import { cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { say, SetupError } from '../setup/commands.js';
import { bytesIn } from '../setup/folders.js';
import { fromRoot, manifest } from '../setup/project.js';

const PAYLOAD_LIMIT_BYTES = 5_000_000;

const PAYLOAD = ['dist/electron', 'dist/renderer', 'resources/icons/128x128.png'];

/**
 * Copies what runs into a folder of its own. Its manifest names no dependencies: all are bundled,
 * and electron-builder refuses the `electron` that an npm install needs.
 * @param {string} folder
 */
export function stageApp(folder) {
  for (const part of PAYLOAD) cpSync(fromRoot(part), path.join(folder, part), { recursive: true });
  const { name, productName, version, description, author, license, main } = manifest;
  const staged = { name, productName, version, description, author, license, main };
  writeFileSync(
    path.join(folder, 'package.json'),
    JSON.stringify({ ...staged, desktopName: `${name}.desktop` }),
  );

  const bytes = bytesIn(folder);
  const report = `The app's payload is ${bytes} bytes, of at most ${PAYLOAD_LIMIT_BYTES}.`;
  if (bytes > PAYLOAD_LIMIT_BYTES) throw new SetupError(report);
  say(report);
}
