import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';

/**
 * The files in a folder, at any depth.
 * @param {string} folder
 */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => path.join(folder, name))
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile())
    .sort();
}

/** @param {string} folder */
export function bytesIn(folder) {
  return filesIn(folder).reduce((total, file) => total + statSync(file).size, 0);
}
